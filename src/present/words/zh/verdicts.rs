//! The Chinese of [`crate::present::words::verdicts`].

say! {
    no_answer() => "没有找到答案。请每行写一次渡河，或写成 moves = [[\"名字\", \"名字\"], [\"名字\"]]，或写“无解”。";
    not_strict() => "回答没有以 `moves = …` 结尾。";
    cut_off(line) => "渡河列表没有写完，缺少最后的括号：`{line}`。";
    not_loads(line) => "读不懂 `{line}`。每一船都要写成名字的列表：moves = [[\"名字\", \"名字\"], [\"名字\"]]。";
    not_understood(line) => "读不懂 `{line}`。每次渡河请写出船上各位的名字。";
    misnumbered(line, expected) => "`{line}` 这里应当是第 {expected} 步。";
    not_a_path(line) => "读不懂 `{line}`：它不是从初始状态开始的一串状态。";
    disagrees(line) => "`{line}` 的文字和状态对不上。";
    taken_back(line) => "`{line}` 否定了前面的答案，后面没有新的答案。";
    unsure(line) => "按读到的内容，这个方案行不通，但 `{line}` 可能没有读对。每次渡河请写出船上各位的名字。";

    best_is(crossings) => "最优方案{crossings}。";
    best_costs(cost, crossings) => "最优方案的总代价是 {cost}，{crossings}。";
    best_not_found() => "短时间的搜索未能判定它是否最优。";
    still_away(who) => "还没有到达目的地的：{who}。";
    to_go(crossings) => "从最后一个合法状态出发，最优的走法还要{crossings}。";
    to_go_with_cost(cost, crossings) => "从最后一个合法状态出发，最优的走法还要{crossings}，代价是 {cost}。";
    no_way_on() => "从最后一个合法状态出发已经无路可走。";

    unknown_name(name) => "`{name}` 不是这道题里的名字";
    ambiguous_name(name) => "`{name}` 对得上不止一位过河者";
    name_one(many, example) => "各位{many}并不相同，请指明是哪一位，如 {example}";
    where_to(from, choices) => "要写明从{from}去哪里：{choices}";
    no_way(from) => "没有从{from}出发的航线";

    read_as() => "读到的方案：";
    not_legal() => "不合法";
    solved(crossings) => "正确：{crossings}完成。";
    solved_at(cost, crossings) => "正确：总代价 {cost}，{crossings}完成。";
    not_shortest(crossings) => "方案合法，{crossings}，但不是最优的。";
    is_best() => "这是最优方案。";
    illegal(step) => "错误：第 {step} 趟不合法。";
    stops_short(crossings) => "没有完成：{crossings}，都合法。";
    rightly() => "正确：这道题确实无解。";
    wrongly() => "错误：这道题有解。";
    not_known() => "无法判定：答案说无解。";
    nothing_to_judge() => "无法评判。";

    wrong_way(line, at, vehicle) => "`{line}` 的方向对不上：这时{vehicle}{at}。是不是漏写了一趟？";
    boat_away(at, vehicle) => "{vehicle}最后必须{at}。";
    too_few(many, at, vehicle) => "{vehicle}{at}，那里没有这么多{many}";
    boat_is(at, vehicle) => "{vehicle}{at}，只能从那里出发";
}
