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

    made(count) => "生成了 {count} 道题之后放弃";
    want_room() => "这个范围内已经找不到新题";
    want_room_advice() => "请放宽人数或渡河次数的范围";
    want_crossings() => "找不到渡河次数符合要求的题";
    want_crossings_advice() => "请放宽渡河次数的范围，或调整人数";
    want_travellers() => "这个规模的题太大，无法评定";
    want_travellers_advice() => "请减少人数";
    want_impossible() => "找不到需要搜索才能看出无解的题";
    want_impossible_advice() => "请调低无解题的比例，或放宽人数的范围";
    want_family() => "这一族题里没有更多符合要求的了";
    want_family_advice() => "请扩大参数的取值范围，或放宽各项限制";
}

say_by_scene! {
    opening() => "这是一道过河题。", "这是一道过桥题。", "这是一道乘电梯的题。";
    by_boat() => "过河只能坐船，而且只有和船在同一处的才能上船。", "只有和灯在同一头的才能过桥。", "上下楼只能乘电梯，而且只有和电梯在同一层的才能进去。";
}
