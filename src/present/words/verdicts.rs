//! What `check` and `grade` say of an answer.

use super::nouns::{self, at, place};
use super::{Lang, Text};
use crate::answer::{Assessment, Ending, Fault, Obstacle, Outcome, Replay, Unread, Verdict};
use crate::base::number::Score;
use crate::plan::State;
use crate::puzzle::Puzzle;
use crate::solve::Best;

phrases! {
    no_answer() =>
        "No answer was found. Write one crossing a line, or moves = [[\"name\", \"name\"], [\"name\"]], or `impossible`.",
        "没有找到答案。请每行写一次渡河，或写成 moves = [[\"名字\", \"名字\"], [\"名字\"]]，或写“无解”。";
    not_strict() => "The text does not end with `moves = …`.", "回答没有以 `moves = …` 结尾。";
    cut_off(line) => "The list of moves is cut off before its last bracket: `{line}`.", "渡河列表没有写完，缺少最后的括号：`{line}`。";
    not_loads(line) =>
        "Could not read `{line}`. Write each load as a list of names: moves = [[\"name\", \"name\"], [\"name\"]].",
        "读不懂 `{line}`。每一船都要写成名字的列表：moves = [[\"名字\", \"名字\"], [\"名字\"]]。";
    not_understood(line) =>
        "Could not read `{line}`. Write each crossing as the names of those aboard.",
        "读不懂 `{line}`。每次渡河请写出船上各位的名字。";
    misnumbered(line, expected) => "Step {expected} should come where it says `{line}`.", "`{line}` 这里应当是第 {expected} 步。";
    wrong_way(line, at) =>
        "Could not follow `{line}`: the boat is {at} by then. Is a crossing left out?",
        "`{line}` 的方向对不上：这时船{at}。是不是漏写了一次渡河？";
    not_a_path(line) =>
        "Could not read `{line}` as part of a path of states from the puzzle's start.",
        "读不懂 `{line}`：它不是从初始状态开始的一串状态。";
    disagrees(line) => "The sentence and the states tell different crossings at `{line}`.", "`{line}` 的文字和状态对不上。";
    taken_back(line) => "The answer is taken back by `{line}`, and no other follows.", "`{line}` 否定了前面的答案，后面没有新的答案。";
    unsure(line) =>
        "The plan as read does not work, but `{line}` may have been misread. Write each crossing as the names of those aboard.",
        "按读到的内容，这个方案行不通，但 `{line}` 可能没有读对。每次渡河请写出船上各位的名字。";

    best_is(crossings) => "A best plan has {crossings}.", "最优方案渡河 {crossings}。";
    best_costs(cost, crossings) => "A best plan costs {cost}, in {crossings}.", "最优方案的总代价是 {cost}，渡河 {crossings}。";
    best_not_found() => "A short search did not settle whether it is a best plan.", "短时间的搜索未能判定它是否最优。";
    still_away(who) => "Not yet at their goal: {who}.", "还没有到达目的地的：{who}。";
    boat_away(at) => "The boat must end {at}.", "船最后必须{at}。";
    to_go(crossings) => "From the last legal state, the best way on has {crossings}.", "从最后一个合法状态出发，最优的走法还要渡河 {crossings}。";
    to_go_with_cost(cost, crossings) =>
        "From the last legal state, the best way on costs {cost}, in {crossings}.",
        "从最后一个合法状态出发，最优的走法还要渡河 {crossings}，代价是 {cost}。";
    no_way_on() => "From the last legal state there is no way on.", "从最后一个合法状态出发已经无路可走。";

    unknown_name(name) => "`{name}` is not a name in this puzzle", "`{name}` 不是这道题里的名字";
    ambiguous_name(name) => "`{name}` could be more than one traveller", "`{name}` 对得上不止一位过河者";
    name_one(many, example) => "the {many} are not all alike, so name one, such as {example}", "各位{many}并不相同，请指明是哪一位，如 {example}";
    too_few(many, at) => "the load takes more {many} than are {at}, where the boat is", "船{at}，那里没有这么多{many}";
    where_to(from, choices) => "the crossing must say where it goes from {from}: {choices}", "要写明船从{from}开往哪里：{choices}";
    no_way(from) => "no route leaves {from}", "没有从{from}出发的航线";
    boat_is(at) => "the boat is {at}, so it must leave from there", "船{at}，只能从那里出发";

    read_as() => "Read as:", "读到的方案：";
    not_legal() => "not legal", "不合法";
    solved(crossings) => "Right: solved in {crossings}.", "正确：渡河 {crossings}完成。";
    solved_at(cost, crossings) => "Right: solved at a cost of {cost}, in {crossings}.", "正确：总代价 {cost}，渡河 {crossings}完成。";
    not_shortest(crossings) => "Legal, in {crossings}, but not a best plan.", "方案合法，渡河 {crossings}，但不是最优的。";
    is_best() => "It is a best plan.", "这是最优方案。";
    illegal(step) => "Wrong: crossing {step} is not legal.", "错误：第 {step} 次渡河不合法。";
    stops_short(crossings) => "Unfinished after {crossings}, all legal.", "没有完成：渡河 {crossings}，都合法。";
    rightly() => "Right: this puzzle has no plan.", "正确：这道题确实无解。";
    wrongly() => "Wrong: this puzzle has a plan.", "错误：这道题有解。";
    not_known() => "Unknown: the answer says that there is no plan.", "无法判定：答案说无解。";
    nothing_to_judge() => "Nothing to judge.", "无法评判。";

    verdict_heading() => "verdict", "结论";
    rows_heading() => "rows", "行数";
    length_heading() => "best plan's crossings", "最优渡河次数";
    right_heading() => "right", "正确";
    all_rows() => "all", "合计";
    no_plan_exists() => "impossible", "无解";
    length_unknown() => "unknown", "未知";
}

fn has_cost(score: Score) -> bool {
    score.cost.whole() != Some(score.crossings.into())
}

fn a_best_plan(lang: Lang, best: Score) -> String {
    let crossings = nouns::crossings(lang, best.crossings);
    if has_cost(best) {
        best_costs(lang, best.cost, crossings)
    } else {
        best_is(lang, crossings)
    }
}

fn unfinished(lang: Lang, puzzle: &Puzzle, state: &State) -> String {
    match state.away(puzzle).collect::<Vec<_>>() {
        away if away.is_empty() => boat_away(lang, at(lang, puzzle, puzzle.boat.goal)),
        away => still_away(lang, nouns::company(lang, puzzle, &away)),
    }
}

fn fault_reason(fault: &Fault, state: &State, puzzle: &Puzzle, lang: Lang) -> String {
    let label = |kind: usize| puzzle.kinds[kind].label.get(lang);
    let here = at(lang, puzzle, Some(state.boat));
    let clause = match fault {
        Fault::Illegal(illegal) => illegal.reason(puzzle, lang),
        Fault::UnknownName(name) => unknown_name(lang, Text::quoted(name)),
        Fault::AmbiguousName(name) => ambiguous_name(lang, Text::quoted(name)),
        Fault::WhichMember { kind } => name_one(
            lang,
            nouns::many(lang, label(*kind)),
            format!("{}[1]", label(*kind)),
        ),
        Fault::TooFew { kind } => too_few(lang, nouns::many(lang, label(*kind)), here),
        Fault::WhereTo => {
            let from = place(lang, puzzle, state.boat);
            let routes = &puzzle.site(state.boat).neighbours;
            let choices = routes
                .iter()
                .map(|&to| puzzle.site(to).label.get(lang).to_owned());
            if routes.is_empty() {
                no_way(lang, from)
            } else {
                where_to(lang, from, nouns::or(lang, choices))
            }
        }
        Fault::BoatElsewhere => boat_is(lang, here),
    };
    nouns::sentence(lang, &clause)
}

fn unread_reason(unread: &Unread, puzzle: &Puzzle, lang: Lang) -> String {
    let line = Text::quoted(&unread.line);
    match unread.obstacle {
        Obstacle::NoAnswer => no_answer(lang),
        Obstacle::NotStrict => not_strict(lang),
        Obstacle::CutOff => cut_off(lang, line),
        Obstacle::NotLoads => not_loads(lang, line),
        Obstacle::NotUnderstood => not_understood(lang, line),
        Obstacle::Misnumbered { expected } => misnumbered(lang, line, expected),
        Obstacle::WrongWay { boat } => wrong_way(lang, line, at(lang, puzzle, Some(boat))),
        Obstacle::NotAPath => not_a_path(lang, line),
        Obstacle::Disagrees => disagrees(lang, line),
        Obstacle::TakenBack => taken_back(lang, line),
        Obstacle::Unsure => unsure(lang, line),
    }
}

impl Assessment {
    /// What is wrong or unknown, if anything is.
    pub fn reason(&self, puzzle: &Puzzle, lang: Lang) -> Option<String> {
        match &self.outcome {
            Outcome::Unread(unread) => Some(unread_reason(unread, puzzle, lang)),
            Outcome::Stopped(limit) => Some(limit.reason(lang)),
            Outcome::Plan(Replay {
                ending: Ending::Fault(fault),
                state,
                ..
            }) => Some(fault_reason(fault, state, puzzle, lang)),
            Outcome::Plan(Replay {
                ending: Ending::Short,
                state,
                ..
            }) => Some(unfinished(lang, puzzle, state)),
            _ if self.is_optimal() == Some(true) => None,
            Outcome::Plan(_) | Outcome::Impossible => match self.best? {
                Best::Plan(best) => Some(a_best_plan(lang, best)),
                Best::NoPlan => None,
                Best::TooHard => Some(best_not_found(lang)),
                Best::Stopped(limit) => Some(limit.reason(lang)),
            },
        }
    }

    /// The verdict in a sentence or two, without its reason.
    pub fn summary(&self, lang: Lang) -> String {
        let score = self.replay().map(|replay| replay.score).unwrap_or_default();
        let crossings = nouns::crossings(lang, score.crossings);
        match self.verdict() {
            Verdict::Solved if self.is_right() == Some(false) => not_shortest(lang, crossings),
            Verdict::Solved => {
                let right = if has_cost(score) {
                    solved_at(lang, score.cost, crossings)
                } else {
                    solved(lang, crossings)
                };
                let best = (self.is_optimal() == Some(true)).then(|| is_best(lang));
                nouns::sentences(lang, [right].into_iter().chain(best))
            }
            Verdict::Illegal => illegal(lang, score.crossings + 1),
            Verdict::Unfinished => stops_short(lang, crossings),
            Verdict::RightlyImpossible => rightly(lang),
            Verdict::WronglyImpossible => wrongly(lang),
            Verdict::Unknown => not_known(lang),
            Verdict::NoPlan => nothing_to_judge(lang),
        }
    }

    /// How far the goal is from a plan that does not reach it, if that was asked.
    pub(crate) fn way_on(&self, lang: Lang) -> Option<String> {
        let crossings = |score: Score| nouns::crossings(lang, score.crossings);
        match self.to_go.filter(|_| self.verdict() != Verdict::Solved)? {
            Best::Plan(score) if has_cost(score) => {
                Some(to_go_with_cost(lang, score.cost, crossings(score)))
            }
            Best::Plan(score) => Some(to_go(lang, crossings(score))),
            Best::NoPlan => Some(no_way_on(lang)),
            Best::TooHard | Best::Stopped(_) => None,
        }
    }
}
