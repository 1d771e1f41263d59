//! The Chinese of [`crate::present::words::question`].

say! {
    rules_heading(aboard) =>
        "下面每条规则，对它适用的每个地点分别检查：开始时和每一趟之后都要满足；{aboard}也适用的，每一趟途中同样要满足。“在一起”指在同一个地点，或在同一趟里。除此之外没有别的限制。";
    no_rules() => "谁和谁在一起都可以。";
    fewest() => "请找出趟数最少的方案。每个单程算一趟。";
    quickest() => "请找出总用时最少的方案；总用时相同时，趟数要最少。";
    cheapest() => "请找出总代价最小的方案；总代价相同时，趟数要最少。";
    form(example) => "请在回答的最后按顺序写出每一趟，每趟是一个列表，列出这一趟的所有乘客。格式如下：\nmoves = {example}";
    with_place(places) => "每个列表的最后一项是要去的地点：{places}。";
    names(list) => "请使用这些名字：{list}。";
    from_to(first, last) => "{first} 到 {last}";
    repeat() => "不带编号的名字，有几位就写几次。";
    or_impossible() => "如果无解，请改用 moves = impossible 结尾。";
    a_name() => "\"名字\"";
    a_place() => "\"地点\"";

    titled(title) => "有一道题，叫“{title}”。";
    solve_this() => "请解下面这道题。";
    other_rules_heading(aboard) =>
        "此外只有下面这些限制。每条规则都要在它适用的每个地点检查，开始时查一次，每一趟之后再查一次；{aboard}也适用的，还要对每一趟同行的乘客检查。两位在同一个地点或同一趟里，就算“在一起”。";
    how_few() => "怎样安排趟数最少？每个单程算一趟，请给出一个趟数最少的方案。";
    how_quick() => "怎样安排最快？用时相同的方案里，请给出趟数最少的一个。";
    how_cheap() => "怎样安排总代价最小？代价相同的方案里，请给出趟数最少的一个。";
    other_form(example) => "回答的最后一行请依次列出每一趟，并写明每趟的所有乘客，像这样：\nmoves = {example}";
    empty_load() => "没有乘客的一趟，不写任何名字。";
    other_impossible() => "若没有可行的方案，最后一行请写 moves = impossible 代替。";
}

say_by_scene! {
    opening() => "这是一道过河题。", "这是一道过桥题。", "这是一道乘电梯的题。";
    by_boat() => "过河只能坐船，而且只有和船在同一处的才能上船。", "只有和灯在同一头的才能过桥。", "上下楼只能乘电梯，而且只有和电梯在同一层的才能进去。";
}
