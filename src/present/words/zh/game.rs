//! The Chinese of [`crate::present::words::game`].

say! {
    all_there() => "大家都到了！";
    hint(who, to, crossings) => "让{who}去{to}。最优的走法还要{crossings}。";
    hint_with_cost(who, to, total) => "让{who}去{to}。照最优的走法，最后合计是 {total}。";
    no_way_on() => "从这里已经无路可走了。请撤销一步，或者重新开始。";
    others() => "其他";
    anywhere() => "哪里都行";
    budget() => "代价上限";
    first_steps(shown, all) => "一共 {all} 步，这里只列出前 {shown} 步。";
    too_large_to_draw() => "状态图太大，这里画不下。";

    time_label() => "用时";
    cost_heading() => "代价";
}

say_by_scene! {
    begin(at) => "船{at}。请选择谁上船。", "灯{at}。请选择谁过桥。", "电梯{at}。请选择谁进电梯。";
    row_to(place) => "划到{place}", "走到{place}", "开到{place}";
    aboard(who) => "船上：{who}。", "准备过桥：{who}。", "电梯里：{who}。";
    crossed(number, who, to) =>
        "第 {number} 次渡河：{who}到了{to}。",
        "第 {number} 次过桥：{who}到了{to}。",
        "第 {number} 趟：{who}到了{to}。";
    vessel() => "船", "灯", "电梯";
    trips_heading() => "渡河次数", "过桥次数", "趟数";
    weight() => "船上的重量", "桥上的重量", "电梯里的重量";
}
