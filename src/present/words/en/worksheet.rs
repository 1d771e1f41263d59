//! The English of [`crate::present::words::worksheet`].

use crate::answer::Headings;

say! {
    title() => "A crossing puzzle";
    key_title() => "Key";
    other_plans() => "A puzzle may have several best plans. One is shown, and any other as good is right too.";
    puzzle_id(id) => "Puzzle {id}";
    name() => "Name";
    class() => "Class";
    number() => "Number";
    rules_heading() => "Rules";
    plan_heading() => "Your plan";
    fewest() => "do it in as few trips as you can, counting each way as one";
    quickest() => "do it in as little time as you can, and with no needless trip";
    cheapest() => "do it as cheaply as you can, and with no needless trip";
    who_goes() => "write one trip on each line, and name everyone who goes";
    who_goes_where() => "write one trip on each line: name everyone who goes, and where to";
    with_numbers() => "give the number of anyone who has one";
    spare_lines() => "you may not need every line";
    or_impossible() => "if it cannot be done, write \"impossible\"";
}

say_by_scene! {
    with_no_one() =>
        "begin a trip with no one \"The boat goes empty\"",
        "begin a trip with no one \"The torch goes by itself\"",
        "begin a trip with no one \"The lift goes empty\"";
}

pub(crate) fn headings() -> &'static Headings {
    &Headings {
        answer: &["response", "answer", "plan", "solution"],
        puzzle_id: &["puzzle id", "puzzle_id", "puzzle", "id"],
    }
}
