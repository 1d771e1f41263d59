//! The Chinese of [`crate::present::words::reasons`].

say! {
    unsafe_start(breach) => "还没有人动身，{breach}";
    broken(number, at, facts, rule) => "{at}违反了规则 {number}：{facts}（{rule}）";


    out_of_time() => "搜索在得出结论之前被停止了";
    out_of_memory() => "搜索在得出结论之前达到了内存上限";
    proved_nothing() => "还没有证明任何下界";
    no_route(from, to) => "从{from}不能直接到{to}";
    repeated(who) => "同一趟里{who}出现了两次";
    elsewhere(who, at, vehicle) => "{vehicle}{at}，可是{who}不在那里";
    too_heavy(weight, limit) => "这一趟重 {weight}，超过了限重 {limit}";
    counter_above(name, value, max) => "{name}会达到 {value}，可是最多只能是 {max}";
    counter_below(name, value) => "{name}会降到 {value}，可是不能小于 0";
    over_budget(total, budget) => "总计会达到 {total}，超过了上限 {budget}";
    one_present(who) => "那里有{who}";
    several_present(who) => "那里有{who}";
    without(present, absent) => "{present}，却没有{absent}";
    only_without(absent) => "那里没有{absent}";
    weight_of(value) => "总重 {value}";
    slowest_of(value) => "最慢的需要 {value}";
    value_of(name, value) => "{name}是 {value}";
    no_plan_in_budget(budget) => "没有不超过上限 {budget} 的方案";
    over_by(least, budget, excess) => "最优的方案也需要 {least}，比上限 {budget} 多了 {excess}";
    too_heavy_alone(who, weight, limit) => "单是{who}就重 {weight}，超过了限重 {limit}";
    too_heavy_together(who, limit) => "{who}不能独自过去，可是即使由最轻的一位陪同，也会超过限重 {limit}";
    cut_off(place) => "没有通往{place}的路线";
    exhausted() => "所有能到达的局面都试过了，没有一个是目标";
    few_positions(count) => "一共只能到达 {count} 种局面，没有一种是目标";
    furthest(arrived, all, crossings, places) =>
        "最远的局面是{crossings}之后，{all} 位中有 {arrived} 位到达目的地：{places}";
    company_at(who, at) => "{at}的有{who}";
    only_back() => "从这里再走，不是违反规则或限制，就是不能更进一步";
    if_first(load, to, reason) => "第一趟若是{load}{to}，{reason}";
    if_next(load, to, reason) => "下一趟若是{load}{to}，{reason}";
    bound_for(place) => "，前往{place}";
    proved_crossings(states, count) => "已考察 {states}，证明了任何方案都至少要走 {count} 趟";
    proved_cost(states, cost) => "已考察 {states}，证明了任何方案的代价都不低于 {cost}";
}

say_by_scene! {
    empty() => "船不能空着过河", "灯必须有人提着", "电梯不能空着运行";
    no_rower() => "船上没有会划船的", "其中没有会提灯的", "其中没有会开电梯的";
    too_many(count, seats) =>
        "上船的有 {count} 位，可是船只能坐 {seats} 位",
        "上桥的有 {count} 位，可是桥上只能走 {seats} 位",
        "进电梯的有 {count} 位，可是电梯只能载 {seats} 位";
    nobody_rows(at) => "{at}的都不会划船", "{at}的都不会提灯", "{at}的都不会开电梯";
    stuck() => "第一次渡河就走不了", "第一次过桥就走不了", "第一趟就走不了";
    no_load(at) =>
        "船开不出去：要有航线，还要{at}有一位会划船、又坐得下的",
        "没有人能上桥：要有路线，还要{at}有一位能提灯过桥的",
        "电梯开不出去：要有路线，还要{at}有一位会开电梯、又装得下的";
}
