//! The Chinese of [`crate::present::words::worksheet`].

use crate::answer::Headings;

say! {
    title() => "过河问题";
    key_title() => "参考答案";
    other_plans() => "最优方案可能不止一个。这里只列出一个，其他同样好的方案也算对。";
    puzzle_id(id) => "题号 {id}";
    name() => "姓名";
    class() => "班级";
    number() => "学号";
    rules_heading() => "规则";
    plan_heading() => "你的方案";
    fewest() => "趟数越少越好，每个单程算一趟";
    quickest() => "总用时越少越好，也不要有多余的一趟";
    cheapest() => "总代价越小越好，也不要有多余的一趟";
    who_goes() => "每行写一趟，写出这一趟的所有乘客";
    who_goes_where() => "每行写一趟，写出这一趟的所有乘客，以及去哪里";
    with_numbers() => "有编号的请写上编号";
    spare_lines() => "横线不一定都用得上";
    or_impossible() => "如果办不到，请写“无解”";
}

say_by_scene! {
    with_no_one() =>
        "没有乘客的一趟，写“船空着去……”", "没有人走的一趟，写“灯单独去……”", "没有乘客的一趟，写“电梯空着去……”";
}

pub(crate) fn headings() -> &'static Headings {
    &Headings {
        answer: &["答案", "回答", "作答", "解答", "方案"],
        puzzle_id: &["题号", "题目编号", "试卷编号", "题目", "编号"],
    }
}
