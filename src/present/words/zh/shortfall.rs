//! The Chinese of [`crate::present::words::shortfall`].

say! {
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
    want_time() => "各项范围没有问题";
    want_time_advice() => "请减少题数，或放宽这个限制";
    out_of_time(count) => "生成了 {count} 道题之后时间用完";
    out_of_memory(count) => "生成了 {count} 道题之后内存用完";
}
