//! The Chinese of [`crate::present::words::setting`].

say! {
    numbered(many, count) => "{many}从 1 到 {count} 编号";
    group(name, list) => "“{name}”是指以下任何一位：{list}";
    places(list) => "地点有{list}";
    all_travel(at, goal) => "大家起初都{at}，最后{goal}";
    end_at(at) => "必须{at}";

    all_of(many) => "{many}";
    between_routes() => "；";
    only_travellers(list) => "一共有{list}";
    all_routes(vehicle) => "{vehicle}可以在任意两处之间直接往来";
    routes(vehicle, list) => "{vehicle}只能在这些地方之间往来：{list}";
    no_routes() => "任何两处之间都不相通";
    some_travel(who, at, goal) => "{who}起初{at}，最后{goal}";
    free_travel(who, at) => "{who}起初{at}，最后在哪里都可以";
    boat_free(one, at) => "{one}，起初{at}，最后停在哪里都可以";
    boat_bound(one, at, goal) => "{one}，起初{at}，最后必须{goal}";
    any_number() => "只要不超重，数量不限";
    escorts(list) => "其他乘客必须由{list}陪同";
    formula(source) => "`{source}`";
    budget(most) => "总计不能超过 {most}";
    counter_range(name, start, max) => "{name}起初是 {start}，必须保持在 0 到 {max} 之间";
    rounded_down() => "结果向下取整";
    counter_timing() => "规则在途中用的是原来的数值，到达后用的是新的数值";
    weighs(who, value) => "{who}重 {value}";
    each_weighs(many, value) => "{many}各重 {value}";
    weigh_in_turn(many, values) => "{many}依次重 {values}";
    needs(who, value) => "{who}需要 {value}";
    each_needs(many, value) => "{many}各需要 {value}";
    need_in_turn(many, values) => "{many}依次需要 {values}";
}

say_by_scene! {
    party(list) => "要过河的有{list}", "要过桥的有{list}", "乘电梯的有{list}";
    one_boat() => "只有一条船", "只有一盏灯", "只有一部电梯";
    boat_returns(at) =>
        "船{at}，每次渡河后都会自己回来，回程不算渡河",
        "每一批人都{at}出发，不需要有人返回",
        "电梯{at}，每运行一趟都会自己回来，回程不算一趟";
    seats(count) => "船上一次最多载 {count} 位（划船的也算在内）", "桥上一次最多走 {count} 位", "电梯一次最多载 {count} 位";
    max_weight(limit) => "船的载重是 {limit}（划船的也算在内）", "桥的承重是 {limit}", "电梯的载重是 {limit}";
    anyone_rows() => "每一位都会划船，船不能空驶", "谁都可以提灯，没有灯不能过桥", "电梯不能空着运行";
    rowers(list) => "只有{list}会划船，每次渡河船上都必须有会划船的", "只有{list}会提灯，没有灯不能过桥", "只有{list}会开电梯";
    may_go_empty() => "船也可以空着过河", "灯也可以单独送过桥", "电梯也可以空着运行";
    slowest() => "每次渡河的用时，按船上最慢的一位计算", "一起过桥的，按最慢的一位计时", "每趟的用时，按电梯里最慢的一位计算";
    cost(value) => "每次渡河的代价是{value}", "每次过桥的代价是{value}", "每趟的代价是{value}";
    counter_next(next) => "每渡一次河，它就变为{next}", "每过一次桥，它就变为{next}", "每运行一趟，它就变为{next}";
    ashore() => "每次靠岸，船上的所有乘客都要上岸，即使马上返回也算在场", "过了桥就算在场，即使马上返回也一样", "电梯每停一层，里面的乘客都算在这一层，即使马上离开也一样";
    times(list) => "渡河一次，{list}", "过桥一次，{list}", "乘一趟，{list}";
}
