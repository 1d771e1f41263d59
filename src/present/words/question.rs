//! A puzzle as a question that stands on its own, and why the generator made too few.

use super::{Lang, nouns};
use crate::generate::{Shortfall, Want};
use crate::puzzle::rule::{Expr, Term};
use crate::puzzle::{Kind, Puzzle};

phrases! {
    opening() => "This is a river-crossing puzzle.", "这是一道过河题。";
    by_boat() =>
        "No one can cross except in the boat, and those who board must be where the boat is.",
        "过河只能坐船，而且只有和船在同一处的才能上船。";
    rules_heading() =>
        "Each rule applies separately to each place that it covers, at the start and after every crossing, and, if it covers the boat, to those aboard during every crossing. \"With\" means at the same place, or aboard together. There are no other restrictions.",
        "下面每条规则，对它适用的每个地点分别检查：开始时和每次渡河之后都要满足；适用于船上的，每次渡河途中船上也要满足。“在一起”指在同一个地点，或同在船上。除此之外没有别的限制。";
    no_rules() => "Anyone may be with anyone.", "谁和谁在一起都可以。";
    fewest() => "Find a plan with the fewest crossings. Each one-way trip counts as one crossing.", "请找出渡河次数最少的方案。船每走一个单程算一次。";
    quickest() => "Find a plan with the least total time and, among those, the fewest crossings.", "请找出总用时最少的方案；总用时相同时，渡河次数要最少。";
    cheapest() => "Find a plan with the least total cost and, among those, the fewest crossings.", "请找出总代价最小的方案；总代价相同时，渡河次数要最少。";
    form(example) =>
        "End your reply with the crossings in order, each as a list of everyone aboard, in this form:\nmoves = {example}",
        "请在回答的最后按顺序写出每次渡河，每次是一个列表，列出船上的所有乘客。格式如下：\nmoves = {example}";
    with_place(places) => "The last item of each list is the place that the boat goes to: {places}.", "每个列表的最后一项是船开往的地点：{places}。";
    names(list) => "Use these names: {list}.", "请使用这些名字：{list}。";
    from_to(first, last) => "{first} to {last}", "{first} 到 {last}";
    repeat() => "Write a name without a number once for each such traveller aboard.", "不带编号的名字，上船几位就写几次。";
    or_impossible() => "If there is no plan, end with moves = impossible instead.", "如果无解，请改用 moves = impossible 结尾。";
    a_name() => "\"name\"", "\"名字\"";
    a_place() => "\"place\"", "\"地点\"";

    made(count) => "gave up after {count} puzzles", "生成了 {count} 道题之后放弃";
    want_room() => "the new ones within these bounds have run out: widen --travellers or --crossings", "这个范围内已经找不到新题：请放宽 --travellers 或 --crossings";
    want_crossings() => "none had that many crossings: widen --crossings, or change --travellers", "找不到渡河次数符合要求的题：请放宽 --crossings，或调整 --travellers";
    want_travellers() => "puzzles of this size were too large to grade: lower --travellers", "这个规模的题太大，无法评定：请调低 --travellers";
    want_impossible() => "none was impossible in a way that takes search to see: lower --impossible, or widen --travellers", "找不到需要搜索才能看出无解的题：请调低 --impossible，或放宽 --travellers";
    want_family() =>
        "the family has no more within the bounds: widen --set, or loosen --count, --crossings, --travellers or --impossible",
        "这一族题里没有更多符合要求的了：请扩大 --set 的范围，或放宽 --count、--crossings、--travellers、--impossible";
}

impl Puzzle {
    /// The whole puzzle in words, with every default said aloud, and how to write the answer.
    pub fn question(&self, lang: Lang) -> String {
        let mut setting = self.setting(lang);
        setting.insert(0, opening(lang));
        setting.push(by_boat(lang));
        let rules = (1..)
            .zip(self.rules_in_words(lang))
            .map(|(number, rule)| format!("\n{number}. {rule}"));
        let rules = if self.rules.is_empty() {
            no_rules(lang)
        } else {
            rules_heading(lang) + &rules.collect::<String>()
        };
        let task = match self.boat.cost.expr {
            _ if !self.has_costs() => fewest(lang),
            Expr::Term(Term::Slowest) => quickest(lang),
            _ => cheapest(lang),
        };
        [
            setting.join(lang.pick(" ", "")),
            rules,
            task,
            self.answer_form(lang),
        ]
        .join("\n\n")
    }

    fn answer_form(&self, lang: Lang) -> String {
        let kinds = || self.kinds.iter().filter(|kind| kind.count() > 0);
        let is_numbered = |kind: &Kind| kind.count() > 1 && !kind.alike;
        let name = |kind: &Kind, number: u32| match is_numbered(kind) {
            true => format!("\"{}_{number}\"", kind.label.get(lang)),
            false => format!("\"{}\"", kind.label.get(lang)),
        };
        let place = |place| format!("\"{}\"", self.site(place).label.get(lang));
        // The example has no real name, so that a copy of it is no answer.
        let load = |size: usize| {
            let items = std::iter::repeat_n(a_name(lang), size)
                .chain(self.has_choice_of_route().then(|| a_place(lang)));
            items.collect::<Vec<_>>().join(", ")
        };
        let listed = kinds().map(|kind| match is_numbered(kind) {
            true => from_to(lang, name(kind, 1), name(kind, kind.count())),
            false => name(kind, 1),
        });
        let notes = [
            Some(names(
                lang,
                listed.collect::<Vec<_>>().join(nouns::comma(lang)),
            )),
            kinds()
                .any(|kind| kind.count() > 1 && kind.alike)
                .then(|| repeat(lang)),
            self.has_choice_of_route()
                .then(|| with_place(lang, nouns::or(lang, self.all_places().map(place)))),
        ];
        let notes = notes
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(lang.pick(" ", ""));
        [
            form(lang, format!("[[{}], [{}]]", load(2), load(1))),
            notes,
            or_impossible(lang),
        ]
        .join("\n")
    }
}

impl Shortfall {
    /// How many were made, and which bound to loosen.
    pub fn reason(&self, lang: Lang) -> String {
        let advice = match self.want {
            Want::Room => want_room(lang),
            Want::Crossings => want_crossings(lang),
            Want::Travellers => want_travellers(lang),
            Want::Impossible => want_impossible(lang),
            Want::Family => want_family(lang),
        };
        nouns::sentences(lang, [made(lang, self.made), advice])
    }
}
