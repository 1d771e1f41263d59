//! The Chinese of [`crate::present::words::summary`].

say! {
    verdict_heading() => "结论";
    rows_heading() => "行数";
    length_heading() => "最优渡河次数";
    right_heading() => "正确";
    all_rows() => "合计";
    no_plan_exists() => "无解";
    length_unknown() => "未知";
    fault_heading() => "常见错误";
    theme_heading() => "题型";

    one_rule(number) => "规则 {number}";

    guards() => "看守（guards）";
    feuds() => "冤家（feuds）";
    majorities() => "多数（majorities）";
    pairs() => "成对（pairs）";
    weights() => "载重（weights）";
    times() => "过桥（times）";
    islands() => "小岛（islands）";
    fares() => "船费（fares）";
    fatigue() => "疲劳（fatigue）";
    tides() => "潮汐（tides）";
    errands() => "各奔东西（errands）";
    lifts() => "电梯（lifts）";

    error() => "无法批改";
    solved() => "解出";
    rightly_impossible() => "正确指出无解";
    illegal() => "有一步不合规则";
    unfinished() => "没有做完";
    wrongly_impossible() => "误以为无解";
    no_plan() => "没有读到答案";
    unknown() => "无法判定";

    unknown_name() => "写了题里没有的名字";
    ambiguous_name() => "名字没有指明是哪一位";
    repeated() => "同一位写了两次";
    not_there() => "带走了不在这一处的乘客";
    empty() => "空着走了一趟";
    no_rower() => "没有会划船的";
    seats() => "超员";
    weight() => "超重";
    no_route() => "没有这条路线，或没写去哪里";
    rule() => "违反规则";
    counter() => "计数超出范围";
    budget() => "超出预算";
}
