//! The Chinese of [`crate::present::words::setting`].

say! {
    party(list) => "过河的有{list}";
    numbered(many, count) => "{many}从 1 到 {count} 编号";
    group(name, list) => "“{name}”是指以下任何一位：{list}";
    places(list) => "地点有{list}";
    all_routes() => "任意两个地点之间都可以直接通航";
    routes(list) => "船只能走这些航线，来回均可：{list}";
    no_routes() => "任何两个地点之间都没有航线";
    all_travel(at, goal) => "大家起初都{at}，最后{goal}";
    some_travel(who, at, goal) => "{who}起初{at}，最后{goal}";
    free_travel(who, at) => "{who}起初{at}，最后在哪里都可以";
    end_at(at) => "必须{at}";
    boat_free(at) => "只有一条船，起初{at}，最后停在哪里都可以";
    boat_bound(at, goal) => "只有一条船，起初{at}，最后必须{goal}";
    seats(count) => "船上一次最多载 {count} 位（划船的也算在内）";
    max_weight(limit) => "船的载重是 {limit}（划船的也算在内）";
    any_number() => "只要不超重，人数不限";
    weights(list) => "各自的重量是：{list}";
    times(list) => "各自的用时是：{list}";
    each(many, value) => "{many}各 {value}";
    anyone_rows() => "每一位都会划船，船不能空驶";
    rowers(list) => "只有{list}会划船，每次渡河船上都必须有会划船的";
    slowest() => "每次渡河的用时，等于船上用时最长的那一位的用时";
    cost(value) => "每次渡河的代价按船上的情况计算，等于{value}";
    budget(most) => "总代价不能超过 {most}";
    counter(name, start, next, max) =>
        "`{name}` 起初是 {start}；每渡一次河，就按船上的情况和原来的数值把它改为（向下取整）：{next}；会使它超出 0 到 {max} 的渡河不允许";
    counter_timing() => "规则在船上用的是原来的数值，在岸上用的是新的数值";
    ashore() => "每次靠岸，船上的所有乘客都要上岸，即使马上返回也算在场";

    all_of(many) => "{many}";
    measure_is() => "为 ";
    between_routes() => "；";
}
