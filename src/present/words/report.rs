//! The words of the commands' reports.

use super::{Lang, Text, nouns};
use crate::puzzle::Puzzle;

phrases! {
    error() => "error", "错误";
    help() => "help", "提示";
    searching(states, seconds) => "searching: {states} states, {seconds} s", "搜索中：{states} 个状态，{seconds} 秒";
    rows_done(done, seconds) => "{done} done, {seconds} s", "已完成 {done}，{seconds} 秒";

    best_plan(crossings) => "Solved in {crossings}; no plan has fewer.", "渡河 {crossings}即可完成，不可能更少。";
    best_plan_with_cost(cost, crossings) => "Solved at a cost of {cost}, in {crossings}; no plan costs less.", "总代价 {cost}，渡河 {crossings}，不可能更省。";
    some_plan(strategy, crossings) => "{strategy} found a plan of {crossings}, which may not be a best one.", "{strategy} 找到了渡河 {crossings}的方案，它不一定是最优的。";
    some_plan_with_cost(strategy, cost, crossings) =>
        "{strategy} found a plan of {crossings} at a cost of {cost}, which may not be a best one.",
        "{strategy} 找到了渡河 {crossings}、总代价 {cost} 的方案，它不一定是最优的。";
    impossible() => "Impossible: this puzzle has no plan.", "无解：这道题没有可行的方案。";
    plan_number(number) => "Plan {number}", "方案 {number}";
    crossing_heading() => "crossing", "渡河";
    cost_heading() => "cost", "代价";
    total_heading() => "total", "累计";
    start() => "start", "开始";

    bits_alone(rower, from, to) => "{rower} crosses alone from {from} to {to}", "{rower}自己从{from}往{to}过河";
    bits_with(rower, others, from, to) => "{rower} takes {others} from {from} to {to}", "{rower}带着{others}从{from}往{to}过河";
    bits_done() => "all across", "过河完成";
    bits_absent() => ".", "无";
    bits_impossible() => "No solution.", "无解";

    best_plans() => "best plans", "最优方案数";
    distinct_plans() => "best plans, not telling alike members apart", "最优方案数（同类成员不加区分）";
    reachable() => "reachable states", "可达状态数";

    rules_heading() => "Rules", "规则";
    no_rules() => "There are no rules, beyond the boat's limits.", "除了船的限制，没有别的规则。";
    smallest_boat(seats) => "The smallest boat that works has {seats}.", "船至少要有 {seats}才有解。";
    no_boat_works() => "No number of seats makes it solvable.", "不管船有多少个座位都无解。";
    blocking(rules) => "What makes it impossible: {rules}, even with no other rule.", "无解的原因：单是{rules}就足以让它无解。";
    boat_blocks() => "No rule is the cause: the boat, with its routes and any budget, allows no plan even without them.", "原因不在规则：即使去掉所有规则，凭这条船（连同航线和代价上限）也无解。";
    idle(rules) => "Never broken by any load in any reachable state, so of no effect: {rules}.", "在任何可达的状态下都不会被违反，因此不起作用：{rules}。";
    none_idle() => "Every rule stops at least one crossing.", "每条规则都至少挡住了一种渡法。";

    table_of_crossings() => "Fewest crossings (- is impossible, ? met a limit)", "最少渡河次数（- 表示无解，? 表示达到了时间或内存上限）";
    table_of_costs() => "Least cost (- is impossible, ? met a limit)", "最小代价（- 表示无解，? 表示达到了时间或内存上限）";
}

/// What people see of a place that has no label.
pub(crate) fn place_label(name: &str) -> Text {
    let chinese = [("near", "此岸"), ("far", "对岸"), ("island", "小岛")]
        .into_iter()
        .find(|known| known.0 == name);
    let plain = Text::plain(name, false);
    Text::new(
        plain.clone(),
        chinese.map_or(plain, |known| known.1.to_owned()),
    )
}

pub(crate) fn seats(lang: Lang, count: u64) -> String {
    lang.pick(
        nouns::counted(lang, count, "seat"),
        format!("{count} 个座位"),
    )
}

/// "rule 2", "rules 1 and 3".
pub(crate) fn rule_numbers(lang: Lang, numbers: &[usize]) -> String {
    let numbers_in_words = numbers.iter().map(usize::to_string);
    match lang {
        Lang::En => format!(
            "rule{} {}",
            if numbers.len() == 1 { "" } else { "s" },
            nouns::and(lang, numbers_in_words)
        ),
        Lang::Zh => format!(
            "第 {} 条规则",
            numbers_in_words.collect::<Vec<_>>().join("、")
        ),
    }
}

/// The defaults that a newcomer may not know of.
pub(crate) fn assumed(lang: Lang, puzzle: &Puzzle) -> String {
    let everywhere = puzzle
        .rules
        .iter()
        .any(|rule| rule.at.boat && rule.at.on_land());
    let defaults = [
        (
            puzzle.boat.rowers.is_none(),
            "anyone may row",
            "人人都会划船",
        ),
        (
            everywhere,
            "the rules hold in the boat too",
            "规则在船上同样适用",
        ),
        (
            puzzle.boat.cost.source == "slowest",
            "a crossing takes as long as the slowest aboard",
            "每次渡河的用时按最慢的算",
        ),
        (true, "the boat never crosses empty", "船不能空驶"),
        (
            !puzzle.rules.is_empty(),
            "everyone steps ashore on arrival",
            "每次靠岸所有人都上岸",
        ),
    ];
    let used: Vec<&str> = defaults
        .into_iter()
        .filter(|default| default.0)
        .map(|(_, en, zh)| lang.pick(en, zh))
        .collect();
    lang.pick(
        format!("Assumed: {}.", used.join("; ")),
        format!("默认：{}。", used.join("；")),
    )
}
