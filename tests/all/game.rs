//! The page's game against the brute-force search: refusals, and hints from wherever the player is.

use alcuin::{Limits, page};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::random;
use crate::reference::Reference;

fn members(load: u32) -> Vec<u32> {
    (0..32).filter(|member| load >> member & 1 == 1).collect()
}

fn ask(text: &str, plan: &[(u32, usize)], mut request: Value) -> Value {
    request["moves"] = plan
        .iter()
        .map(|&(load, to)| json!({ "to": to, "aboard": members(load) }))
        .collect();
    (request["text"], request["lang"]) = (text.into(), "zh".into());
    serde_json::from_str::<Value>(&page::answer(&request.to_string(), &Limits::default())).unwrap()
        ["value"]
        .take()
}

#[test]
fn a_hint_starts_a_best_plan_from_wherever_the_player_is() {
    let (mut ways_on, mut dead_ends) = (0, 0);
    for make in [random::anything, random::anything_wider, random::bridge] {
        random::for_each(700, make, |text, _, rng| {
            let (reference, mut played) = (Reference::new(text), Vec::new());
            let Some(mut state) = reference.start() else {
                return;
            };
            for _ in 0..rng.random_range(1..12) {
                let Some(&(load, to)) = reference.tries(&state).collect::<Vec<_>>().choose(rng)
                else {
                    break;
                };
                let scene = ask(
                    text,
                    &played,
                    json!({ "ask": "scene", "load": members(load), "to": to }),
                );
                assert_eq!(scene["won"], reference.is_goal(&state));
                played.push((load, to));
                assert_eq!(
                    scene["refusal"].is_null(),
                    reference.replay(&played).is_ok()
                );
                match reference.replay(&played) {
                    Ok(_) => state = reference.cross(&state, load, to).unwrap().0,
                    Err(_) => drop(played.pop()),
                }
            }
            let spent = reference.replay(&played).unwrap().0;
            let mut rest = reference.starting_at(&state);
            rest.budget = rest.budget.map(|budget| budget - spent);
            let load = |trip: &Value| {
                trip["aboard"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|at| 1 << at.as_u64().unwrap())
                    .sum()
            };
            let onward = ask(text, &played, json!({ "ask": "onward" }))["plan"]
                .as_array()
                .map(|trips| {
                    let plan: Vec<_> = trips
                        .iter()
                        .map(|trip| (load(trip), trip["to"].as_u64().unwrap() as usize))
                        .collect();
                    (
                        rest.replay(&plan).ok().filter(|end| end.1).unwrap().0,
                        plan.len() as u64,
                    )
                });
            assert_eq!(onward, rest.solve().best, "{played:?}");
            *(if onward.is_some() {
                &mut ways_on
            } else {
                &mut dead_ends
            }) += u32::from(!played.is_empty());
        });
    }
    assert!(ways_on > 300 && dead_ends > 50, "{ways_on} {dead_ends}");
}

/// The browser's tests hold WebAssembly to the same file, which is the `metadata.puzzle` of
/// `alcuin generate --count 1 --seed 1 --level 6`.
#[test]
fn a_level_gives_what_the_command_does() {
    let made = ask("", &[], json!({ "ask": "generate", "seed": 1, "level": 6 }));
    assert_eq!(made, include_str!("data/page-seed-1.toml"));
}
