//! The Chinese of [`crate::present::words::rules`].

say! {
    guarded(first, others, guards) => "除非{guards}也在场，否则{first}不能和{others}在一起";
    apart(first, others) => "{first}不能和{others}在一起";
    escorted(first, guards) => "只要有{first}，就必须有{guards}在场";
    alone(first) => "{first}不能落单，即不能是在场的唯一一位";
    banned(first) => "不能有{first}";
    required(guards) => "必须有{guards}";
    outnumbered(few, many) => "只要有{few}在场，{many}就不能比{few}多";
    matched(few, many) => "只要有{few}在场，{few}就必须比{many}多";
    never(clause) => "不允许出现这种情况：{clause}";
    for_every(variables, demand) => "对任意的 {variables}，{demand}";
    holds(demand, places) => "{demand}（{places}）";


    covered_place(at, place) => "{place}";
    one_scope(place) => "适用于{place}";
    boat_scope(boat) => "适用于{boat}";
    scopes(places) => "{places}都适用";
    ranging(variable, last) => "{variable}（1 到 {last}）";
    every_place() => "每个地点";
    anyone_else() => "其他任何乘客";
    behind(vehicle) => "{vehicle}不在的地方";
    always(clause) => "必须始终满足：{clause}";
    by_formula(formula) => "不允许 `{formula}` 成立";
    escorted_aboard(first, guards) => "{first}出行必须有{guards}同行";
    not_to(first, place) => "{first}不能前往{place}";
    one_at_most(label) => "在场的{label}最多只能有一个";
    no_passage(from, to, vehicle) => "{vehicle}不能从{from}去{to}";
}

say_by_scene! {
    in_boat() => "船上", "桥上", "电梯里";
    both_banks() => "两岸", "桥的两头", "两层楼";
}
