//! Random puzzles, as TOML. Each maker aims at the shortcuts that one engine takes.
//!
//! A failing puzzle shrinks towards the first of each list of choices, so the simplest comes first.

mod runner;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub use runner::{Rng, for_each};

/// True with this probability, and false once shrunk.
fn happens(rng: &mut Rng, chance: f64) -> bool {
    !rng.random_bool(1.0 - chance)
}

pub fn pick(rng: &mut Rng, choices: &[&str]) -> String {
    choices.choose(rng).unwrap().to_string()
}

pub fn maybe(rng: &mut Rng, chance: f64, make: impl FnOnce(&mut Rng) -> String) -> String {
    if happens(rng, chance) {
        make(rng)
    } else {
        String::new()
    }
}

/// Fills each `A`, `B` and `C` with a kind, and each `X`, `Y` and `Z` with any quantity.
fn fill(rng: &mut Rng, template: &str, kinds: &[String], others: &[String]) -> String {
    let mut kinds = kinds.to_vec();
    let mut text = template.to_owned();
    kinds.shuffle(rng);
    for (at, hole) in ["A", "B", "C"].into_iter().enumerate() {
        text = text.replace(hole, &kinds[at % kinds.len()]);
    }
    kinds.extend_from_slice(others);
    ["X", "Y", "Z"].into_iter().fold(text, |text, hole| {
        text.replace(hole, kinds.choose(rng).unwrap())
    })
}

const COUNTING_RULES: &[&str] = &[
    "0 < A < B",
    "A and B and not C",
    "A > B + 1 and B",
    "A == 1 and everyone > 2",
    "A and not B and not boat",
    "(A + 2 * B) % 3 == 2 and C",
    "A * B == 2",
    "A[i] and B and not B[i]",
    "A[i] and B[j] and i != j and not B[i]",
    "A[i] and A[j] and not B[i] and not B[j] and i != j",
    "not A[i] and not B[i] and everyone > 2 and C[j]",
    "A[i] + B[j] + C[k] == 3 and i == j != k",
];

const OTHER_RULES: &[&str] = &[
    "X and Y and not Z",
    "X - Y > 1.5",
    "X != Y and X + Y == Z + 2",
    "(X or Y) and not (Z or A)",
    "0 < X <= Y < 2",
    "-X % 4 == 1 and Y",
    "0.5 * X * Y >= 1 + Z",
    "(X > 0) + (Y > 0) + (Z == 1) > 2",
    "A[i] and A[i + 1] and not B",
    "A[i] and B[i % 2 + 1] and X",
    "A[i] and B[j] and i < j",
    "A[X] and not B",
];

const WIDER_RULES: &[&str] = &[
    "A and far.B > near.C",
    "A[i] and far.B[i] and not near.C",
    "near.A[i + 1] and not A[i] and X",
    "A[i] and not B[i] and far.B > 1",
    "far.everyone - near.A == 2 and A == 1",
    "near.gang + X == 3",
    "max(X, Y) - min(Y, Z, 1) == 2",
    "abs(X - 2 * Y) == 3",
    "(X if A > B else Y + 0.5) > 2",
    "X + Y in [2, 3.5, Z + 2] and A not in [0, 2]",
    "(X - 3) // 2 == Y / 2 - 1",
    "fare[min(A, 2) + 1] == X",
    "A[i] and B[j] and j in [i + 1, 3] and C == 2",
];

const WIDER_COSTS: &[&str] = &[
    "1 + far.A",
    "near.everyone * X",
    "fare[1 + min(everyone, 2)]",
    "abs(X - far.B) // 2",
    "X / 2 if A else 3",
    "far.slowest + near.weight",
];

/// Puzzles whose boat is rowed back and whose rules see one company, in any combination.
pub fn anything(rng: &mut Rng) -> String {
    any_puzzle(rng, false)
}

/// The same, with boats that cross empty or return, rules that see other places, and functions.
pub fn anything_wider(rng: &mut Rng) -> String {
    any_puzzle(rng, true)
}

fn any_puzzle(rng: &mut Rng, wider: bool) -> String {
    let widen = |rng: &mut Rng, chance: f64| wider && happens(rng, chance);
    let places = &["near", "far", "isle", "rock"][..*[2, 2, 2, 2, 3, 3, 4].choose(rng).unwrap()];
    let goals = [places, &["any"]].concat();
    let weighed = happens(rng, 0.25);
    let timed = happens(rng, 0.25);
    // How many more members the brute-force search can take.
    let mut room = [7, 5, 4][places.len() - 2];
    let mut kinds = Vec::new();
    let mut members = Vec::new();
    let mut travellers = Vec::new();
    for name in &["p", "q", "r", "s"][..rng.random_range(1..=4)] {
        let count = *[0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4]
            .choose(rng)
            .unwrap()
            .min(&room);
        room -= count;
        let value = |rng: &mut Rng, key: &str, choices: &[&str]| match happens(rng, 0.3) {
            true => format!(
                ", {key} = {:?}",
                (0..count).map(|_| pick(rng, choices)).collect::<Vec<_>>()
            ),
            false => format!(", {key} = {:?}", pick(rng, choices)),
        };
        let weight = maybe(rng, f64::from(weighed), |rng| {
            value(rng, "weight", &["0", "1", "1", "1.5", "2", "i"])
        });
        let time = maybe(rng, f64::from(timed), |rng| {
            value(rng, "time", &["0", "1", "2", "2.5", "7", "i * i"])
        });
        let start = maybe(rng, 0.15, |rng| value(rng, "start", places));
        let goal = maybe(rng, if start.is_empty() { 0.15 } else { 1.0 }, |rng| {
            value(rng, "goal", &goals)
        });
        travellers.push(format!(
            "{{ name = \"{name}\", count = {count}{weight}{time}{start}{goal} }}"
        ));
        kinds.push(name.to_string());
        members.extend((1..=count).map(|at| format!("{name}[{at}]")));
    }
    let anyone = [&kinds[..], &members].concat();
    let two_names = |rng: &mut Rng| format!("{:?}", anyone.sample(rng, 2).collect::<Vec<_>>());
    let mut others: Vec<String> = ["everyone", "gang"]
        .map(String::from)
        .into_iter()
        .chain(members.choose(rng).cloned())
        .collect();
    others.extend(weighed.then(|| "weight".to_owned()));
    others.extend(timed.then(|| "slowest".to_owned()));
    let counters = maybe(rng, 0.2, |rng| {
        others.extend(["turn", "turn", "used"].map(String::from));
        let nexts = [
            "1 - turn",
            "(turn + X) % 3",
            "A * (turn + 1)",
            "0.5 * X",
            "used",
            "turn + to.far - from.far",
            if wider {
                "min(far.A, near.everyone) // 2"
            } else {
                "0"
            },
        ];
        let [first, second] = [&nexts[..], &["used + (X > 1)", "turn", "0"]].map(|nexts| {
            let template = pick(rng, nexts);
            fill(rng, &template, &kinds, &others)
        });
        format!(
            "counters = [{{ name = \"turn\", next = \"{first}\", max = 2 }}, {{ name = \"used\", start = 1, next = \"{second}\", max = 3 }}]"
        )
    });
    let mut rules = Vec::new();
    for _ in 0..rng.random_range(0..=3) {
        let at = pick(
            rng,
            &[
                "[\"land\", \"boat\"]",
                "\"land\"",
                "\"behind\"",
                "\"boat\"",
                "\"far\"",
                "[\"behind\", \"near\"]",
            ],
        );
        let mut template = pick(rng, &[COUNTING_RULES, OTHER_RULES].concat());
        if widen(rng, 0.6) {
            template = pick(rng, WIDER_RULES);
        }
        template += &maybe(rng, if at == "\"boat\"" { 0.3 } else { 0.0 }, |rng| {
            pick(rng, &[" and from.far", " or to.near and X > 1"])
        });
        rules.push(format!(
            "{{ when = \"{}\", at = {at} }}",
            fill(rng, &template, &kinds, &others)
        ));
    }
    let mut boat = format!(
        "seats = {}",
        pick(
            rng,
            &["0", "1", "2", "2", "2", "2", "2", "3", "3", "3", "4", "9"]
        )
    );
    boat += &maybe(rng, f64::from(weighed), |rng| {
        format!(
            ", max_weight = {}",
            pick(rng, &["2", "2.75", "3", "4", "50"])
        )
    });
    boat += &maybe(rng, 0.3, |rng| format!(", rowers = {}", two_names(rng)));
    boat += &maybe(rng, 0.1, |rng| format!(", start = {:?}", pick(rng, places)));
    boat += &maybe(rng, 0.15, |rng| format!(", goal = {:?}", pick(rng, &goals)));
    for key in ["empty", "returns"] {
        if widen(rng, 0.3) {
            boat += &format!(", {key} = true");
        }
    }
    boat += &maybe(rng, 0.25, |rng| {
        let mut template = pick(
            rng,
            &[
                "X",
                "0",
                "2.5",
                "1 + 2 * to.near",
                "X * Y + 1",
                "X + 0.25 * Y",
                "everyone - 1",
            ],
        );
        // With no one aboard, the last of those would be below 0.
        if widen(rng, 0.6) || wider && template == "everyone - 1" {
            template = pick(rng, WIDER_COSTS);
        }
        format!(", cost = \"{}\"", fill(rng, &template, &kinds, &others))
    });
    let routes = if places.len() == 2 {
        "\"line\"".into()
    } else {
        pick(
            rng,
            &[
                "\"line\"",
                "\"all\"",
                "[[\"near\", \"isle\"], [\"isle\", \"far\"]]",
            ],
        )
    };
    let budget = maybe(rng, 0.15, |rng| {
        format!("budget = {}", pick(rng, &["0", "3", "5.5", "9", "20"]))
    });
    let travellers = travellers.join(", ");
    let gang = two_names(rng);
    let rules = rules.join(",\n");
    format!(
        "params = {{ fare = [2, 0.5, 3] }}\nplaces = {places:?}\nroutes = {routes}\ntravellers = [{travellers}]\ngroups = {{ gang = {gang} }}\nboat = {{ {boat} }}\n{counters}\n{budget}\nforbid = [{rules}]\n"
    )
}

/// The one thing that spoils a symmetry.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    RuleSite,
    MissingRule,
    Goal,
    Start,
    Time,
    Weight,
    Rowers,
    Cost,
    Counter,
}

const FLAWS: [Flaw; 9] = [
    Flaw::RuleSite,
    Flaw::MissingRule,
    Flaw::Goal,
    Flaw::Start,
    Flaw::Time,
    Flaw::Weight,
    Flaw::Rowers,
    Flaw::Cost,
    Flaw::Counter,
];

/// Symmetric puzzles with every name written out, half of them with one flaw in the symmetry.
pub fn spelled(rng: &mut Rng) -> String {
    let pairs = rng.random_range(2..=4);
    let flaw = FLAWS.get(rng.random_range(0..16)).copied();
    let mut names: Vec<String> = (1..=pairs)
        .flat_map(|at| [format!("h{at}"), format!("w{at}")])
        .collect();
    let mut rules = Vec::new();
    for _ in 0..rng.random_range(1..=2) {
        let templates = [
            "wI and not hI and (OTHERS)",
            "wI and hJ and not hI",
            "wI and wJ and not boss",
            "hI and wI and everyone == 3",
            "0 < (ALL) < wI + wJ",
            "wI and boss and not hI",
            "wI and far.hI and not boss",
            "boss and far.wI and near.hJ and everyone == 2",
        ];
        let template = pick(rng, &templates);
        let at = pick(
            rng,
            &["[\"land\", \"boat\"]", "\"land\"", "\"behind\"", "\"boat\""],
        );
        for (i, j) in (1..=pairs)
            .flat_map(|i| (1..=pairs).map(move |j| (i, j)))
            .filter(|(i, j)| i != j)
        {
            let husbands = |skip, word| {
                (1..=pairs)
                    .filter(|&at| at != skip)
                    .map(|at| format!("h{at}"))
                    .collect::<Vec<_>>()
                    .join(word)
            };
            let when = template
                .replace("OTHERS", &husbands(i, " or "))
                .replace("ALL", &husbands(0, " + "));
            let at = if flaw == Some(Flaw::RuleSite) && i == 1 {
                "\"far\""
            } else {
                &at
            };
            rules.push(format!(
                "{{ when = \"{}\", at = {at} }}",
                when.replace('I', &i.to_string())
                    .replace('J', &j.to_string())
            ));
        }
    }
    rules.shuffle(rng);
    rules.truncate(rules.len() - usize::from(flaw == Some(Flaw::MissingRule)));
    names.push("boss".into());
    names.shuffle(rng);
    let traveller = |name: &String| {
        let extra = match (flaw, name.as_str()) {
            (Some(Flaw::Goal), "w1") => ", goal = \"any\"",
            (Some(Flaw::Start), "w1") => ", start = \"far\", goal = \"far\"",
            (Some(Flaw::Time), "w1") => ", time = 3",
            (Some(Flaw::Time), _) => ", time = 1",
            (Some(Flaw::Weight), "w1") => ", weight = 2",
            (Some(Flaw::Weight), _) => ", weight = 1",
            _ => "",
        };
        format!("{{ name = \"{name}\"{extra} }}")
    };
    let boat = match flaw {
        Some(Flaw::Weight) => ", max_weight = 3",
        Some(Flaw::Rowers) => ", rowers = [\"h1\", \"w2\", \"boss\"]",
        Some(Flaw::Cost) => ", cost = \"1 + 2 * w1\"",
        _ => "",
    };
    let counters = if flaw == Some(Flaw::Counter) {
        "counters = [{ name = \"used\", next = \"used + h2\", max = 1 }]"
    } else {
        ""
    };
    let travellers = names.iter().map(traveller).collect::<Vec<_>>().join(", ");
    let seats = rng.random_range(2..=3);
    format!(
        "travellers = [{travellers}]\nboat = {{ seats = {seats}{boat} }}\n{counters}\nforbid = [{}]\n",
        rules.join(",\n")
    )
}

/// A farmer and `items` things at feud, with the variations that the dense engine and the bounds must get right.
pub fn feuds(rng: &mut Rng, items: usize) -> String {
    let names: Vec<String> = (0..items).map(|at| format!("t{at}")).collect();
    let traveller = |name: &String| {
        let extra = maybe(rng, 0.1, |rng| {
            pick(
                rng,
                &[
                    ", goal = \"any\"",
                    ", start = \"far\", goal = \"near\"",
                    ", goal = \"near\"",
                ],
            )
        });
        format!("{{ name = \"{name}\"{extra} }}")
    };
    let travellers = names.iter().map(traveller).collect::<Vec<_>>().join(", ");
    let mut rules = Vec::new();
    for _ in 0..rng.random_range(0..items) {
        let (when, at) = match rng.random_range(0..12) {
            0 => ("A and B", "\"boat\""),
            1 => ("A + B + 2 * C == 3 and everyone % 2", "\"behind\""),
            2 => ("A and not B", "\"far\""),
            _ => ("A and B and not farmer", "[\"land\", \"boat\"]"),
        };
        rules.push(format!(
            "{{ when = \"{}\", at = {at} }}",
            fill(rng, when, &names, &[])
        ));
    }
    let rowers = pick(
        rng,
        &[
            ", rowers = \"farmer\"",
            ", rowers = \"farmer\"",
            ", rowers = [\"farmer\", \"t0\", \"t3\"]",
            ", rowers = \"farmer\", empty = true",
            "",
        ],
    );
    let farmer = pick(rng, &["far", "far", "any", "near"]);
    let seats = rng.random_range(2..=4);
    format!(
        "travellers = [{{ name = \"farmer\", goal = \"{farmer}\" }}, {travellers}]\nboat = {{ seats = {seats}{rowers} }}\nforbid = [{}]\n",
        rules.join(",\n")
    )
}

/// Times, sometimes with something that the known schedule runs into.
pub fn bridge(rng: &mut Rng) -> String {
    let count = rng.random_range(1..=7);
    let times: Vec<u32> = (0..count)
        .map(|at| rng.random_range(u32::from(at == 0)..12))
        .collect();
    let rowers = maybe(rng, 0.2, |rng| {
        format!(
            ", rowers = {:?}",
            (0..count)
                .map(|_| format!("w[{}]", rng.random_range(1..=count)))
                .collect::<Vec<_>>()
        )
    });
    let extra = maybe(rng, 0.3, |rng| {
        pick(
            rng,
            &[
                "budget = 25",
                "forbid = { when = \"w[1] and w == 1\", at = \"far\" }",
            ],
        )
    });
    let goal = maybe(rng, 0.25, |rng| {
        pick(
            rng,
            &[", goal = \"near\"", ", empty = true", ", returns = true"],
        )
    });
    format!(
        "travellers = [{{ name = \"w\", count = {count}, time = {times:?} }}]\nboat = {{ seats = {}{rowers}{goal} }}\n{extra}\n",
        [2, 2, 3, 3, 4].choose(rng).unwrap()
    )
}

/// Kinds so much larger than the boat that states share their moves: too large for the brute-force search.
pub fn crowd(rng: &mut Rng) -> String {
    let seats = rng.random_range(2..=3);
    let kinds = ["p".to_owned(), "q".to_owned()];
    let first = 8 * seats + rng.random_range(8..12);
    let second = if happens(rng, 0.5) {
        first
    } else {
        rng.random_range(1..first)
    };
    let template = pick(
        rng,
        &[
            &COUNTING_RULES[..7],
            &[
                "A > 2 * B + 3 and B",
                "A == B + 9",
                "A - B > 7 + turn",
                "A and far.B > near.A + 4",
                "near.A - far.A == 6 and B > 2",
            ],
        ]
        .concat(),
    );
    let rule = fill(rng, &template, &kinds, &[]);
    let at = pick(
        rng,
        &["\"land\"", "\"behind\"", "[\"land\", \"boat\"]", "\"far\""],
    );
    let unmanned = pick(rng, &["", "", "", ", empty = true", ", returns = true"]);
    let counters = if rule.contains("turn") {
        "counters = { name = \"turn\", next = \"1 - turn\", max = 1 }"
    } else {
        ""
    };
    format!(
        "travellers = [{{ name = \"p\", count = {first} }}, {{ name = \"q\", count = {second} }}]\nboat = {{ seats = {seats}{unmanned} }}\n{counters}\nforbid = {{ when = \"{rule}\", at = {at} }}\n"
    )
}

/// A long, thin line of states, with an obstacle or a short cut somewhere along it.
pub fn long_crowd(rng: &mut Rng) -> String {
    let seats = rng.random_range(3..=6);
    let n = rng.random_range(60..260);
    let thin = pick(
        rng,
        &[
            "0 < p < q",
            "q[i] and p and not p[i]",
            "p and q and (p < q or p > q + 2)",
            "0 < p < q - 1 or p > q + 3 > 3",
            "p and q and p != q and q != K",
            "0 < p < q and p != K",
        ],
    );
    let odd = [
        "p == K",
        "K <= p <= K + 1",
        "K < q < K + 4 and p",
        "p + q == K",
        "p + 2 * q == K and boat",
        "everyone % 7 == 3 and p > K",
        "q == K and not p",
        "p[1] and q == K",
        "p * q == K * K",
        "far.p == K and q < 9",
        "near.q - far.p == 7",
        "0",
    ];
    let rules = [thin, pick(rng, &odd), pick(rng, &odd)]
        .into_iter()
        .enumerate()
        .map(|(at, rule)| {
            let covered = pick(
                rng,
                if at == 0 {
                    &["land"]
                } else {
                    &["land", "behind", "far", "near"]
                },
            );
            format!(
                "{{ when = \"{}\", at = \"{covered}\" }}",
                rule.replace('K', &rng.random_range(9..n).to_string())
            )
        });
    let rules = rules.collect::<Vec<_>>().join(", ");
    let rowers = maybe(rng, 0.3, |rng| {
        pick(rng, &[", rowers = \"p\"", ", empty = true"])
    });
    let goal = pick(rng, &["far", "far", "far", "any", "near"]);
    let budget = maybe(rng, 0.15, |rng| {
        format!("budget = {}", rng.random_range(20..2 * n))
    });
    format!(
        "travellers = [{{ name = \"p\", count = {n} }}, {{ name = \"q\", count = {n}, goal = \"{goal}\" }}]\nboat = {{ seats = {seats}{rowers} }}\nforbid = [{rules}]\n{budget}\n"
    )
}

/// Everyone crosses one river at differing costs, and mostly nothing tells its banks apart.
pub fn mirrored(rng: &mut Rng) -> String {
    let kinds = ["p", "q", "r"].map(String::from);
    let traveller = |name: &String| {
        let count = rng.random_range(1..=3);
        let time = pick(rng, &["1", "2", "5", "i", "i * i"]);
        format!("{{ name = '{name}', count = {count}, time = '{time}' }}")
    };
    let travellers = kinds.iter().map(traveller).collect::<Vec<_>>().join(", ");
    let cost = pick(
        rng,
        &[
            "slowest",
            "1",
            "slowest + everyone",
            "1 + 3 * p",
            "slowest + to.near",
        ],
    );
    let rowers = pick(rng, &["", "", ", rowers = ['p', 'q']"]);
    let template = pick(rng, &COUNTING_RULES[..7]);
    let rule = fill(rng, &template, &kinds, &[]);
    let at = pick(rng, &["boat", "land", "behind", "far"]);
    let budget = maybe(rng, 0.2, |rng| {
        format!("budget = {}", rng.random_range(5..40))
    });
    let seats = rng.random_range(2..=3);
    format!(
        "travellers = [{travellers}]\nboat = {{ seats = {seats}, cost = '{cost}'{rowers} }}\nforbid = {{ when = '{rule}', at = '{at}' }}\n{budget}\n"
    )
}
