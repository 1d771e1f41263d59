//! Random puzzles that are too large for brute force, and small enough for a plain search of counts.

use rand::RngExt;

use crate::random::{Rng, maybe, pick};

/// Two or three crowds, with any of: an island, a fare, rowers, a rule, a counter, and one going back.
pub fn crowds(rng: &mut Rng) -> String {
    let has_island = rng.random_bool(0.25);
    let sizes = if has_island { [9, 4, 2] } else { [90, 14, 6] };
    let [a, b, c] = sizes.map(|most| rng.random_range(most / 2..=most));
    let [light, middle, heavy] = [2, 4, 7].map(|least| rng.random_range(least..least + 3));
    let places = match has_island {
        true => format!(
            "places = ['near', 'island', 'far']\nroutes = '{}'",
            pick(rng, &["line", "all"])
        ),
        false => String::new(),
    };
    let ends = pick(
        rng,
        &["", "", ", start = 'far', goal = 'near'", ", goal = 'any'"],
    );
    let most = rng.random_range(11..=15);
    let cost = pick(
        rng,
        &[
            "1",
            "1",
            "2 + weight",
            "3 * c + b",
            "1 + max(a, 2 * b) + to.near",
        ],
    );
    let more = pick(
        rng,
        &[
            "",
            "",
            ", rowers = ['a']",
            ", rowers = ['b']",
            ", empty = true",
            ", returns = true",
        ],
    );
    let rule = maybe(rng, 0.6, |rng| {
        let rules = [
            "0 < a < b",
            "c > a + 1",
            "b and c and not a",
            "a % 5 == 4 and c == 1",
            "far.c > far.b + 1",
        ];
        let at = pick(rng, &["land", "behind"]);
        format!("forbid = {{ when = '{}', at = '{at}' }}", pick(rng, &rules))
    });
    let counter = maybe(rng, 0.3, |rng| {
        let counters = [
            "'(k + b) * (c > 0)', max = 2",
            "'k + (everyone == 1)', max = 27",
            "'k + c', max = 5",
        ];
        format!(
            "counters = {{ name = 'k', next = {} }}",
            pick(rng, &counters)
        )
    });
    format!(
        "{places}
        travellers = [
            {{ name = 'a', count = {a}, weight = {light} }},
            {{ name = 'b', count = {b}, weight = {middle} }},
            {{ name = 'c', count = {c}, weight = {heavy}{ends} }},
        ]
        boat = {{ seats = 4, max_weight = {most}, cost = '{cost}'{more} }}
        {rule}
        {counter}"
    )
}

/// About a dozen who all differ, under a weight limit and rules between neighbours.
pub fn lone_members(rng: &mut Rng) -> String {
    let count = rng.random_range(11..=12);
    let weights: Vec<u32> = (0..count)
        .map(|at| 20 + 5 * at + rng.random_range(0..5))
        .collect();
    let most = rng.random_range(110..170);
    let cost = pick(rng, &["1", "1", "50 + weight", "1 + p[1] + 2 * p[4]"]);
    let rule = pick(
        rng,
        &[
            "p[i] and p[i + 1] and not p[1]",
            "p[3] and p[9] and not p[2]",
            "everyone % 4 == 3 and p[2]",
        ],
    );
    let at = pick(rng, &["boat", "behind"]);
    format!(
        "travellers = {{ name = 'p', count = {count}, weight = {weights:?} }}
        boat = {{ max_weight = {most}, cost = '{cost}' }}
        forbid = {{ when = '{rule}', at = '{at}' }}"
    )
}
