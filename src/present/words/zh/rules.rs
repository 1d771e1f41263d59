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

    is_there(who) => "有{who}";
    is_not_there(who) => "没有{who}";
    none_there(label) => "没有{label}";
    non_zero(value) => "{value}不为 0";
    zero(value) => "{value}为 0";
    negated(clause) => "并非（{clause}）";
    leaves(place) => "船从{place}出发";
    reaches(place) => "船开往{place}";
    number_of(many) => "{many}的数量";
    one_if(clause) => "（{clause}时为 1，否则为 0）";
    remainder(value, by) => "{value}除以 {by} 的余数";

    less(left, right) => "{left}小于{right}";
    at_most(left, right) => "{left}不超过{right}";
    greater(left, right) => "{left}大于{right}";
    at_least(left, right) => "{left}不小于{right}";
    equal(left, right) => "{left}等于{right}";
    unequal(left, right) => "{left}不等于{right}";
    covered_place(at, place) => "{place}";
    one_scope(place) => "适用于{place}";
    boat_scope(boat) => "适用于{boat}";
    scopes(places) => "{places}都适用";
    ranging(variable, last) => "{variable}（1 到 {last}）";
    both_banks() => "两岸";
    every_place() => "每个地点";
    behind() => "船不在的地方";
    in_boat() => "船上";
    anyone_else() => "其他任何人";
    clause_and() => "，并且";
    clause_or() => "，或者";
    boat_elsewhere() => "船不在那里";
    boat_there() => "船在那里";
    everyone() => "在场的总数";
    weight() => "在场者的总重量";
    slowest() => "在场最慢者的用时";
    negative() => "负";
    times() => "乘以";
    minus() => "减去";
    plus() => "加上";
}
