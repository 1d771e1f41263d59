//! The Chinese of [`crate::present::words::nouns`].

say! {
    one_traveller() => "1 位";
    several_travellers(count) => "{count} 位";
    no_one() => "没有人";
    one_state() => "1 个状态";
    several_states(count) => "{count} 个状态";
}

say_by_scene! {
    one_crossing() => "渡河 1 次", "过桥 1 次", "运行 1 趟";
    several_crossings(count) => "渡河 {count} 次", "过桥 {count} 次", "运行 {count} 趟";
    in_boat() => "在船上", "在桥上", "在电梯里";
    vehicle() => "船", "灯", "电梯";
}
