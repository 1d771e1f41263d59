//! Advice that names this command's flags, in place of the library's, which cannot.

use crate::{Lang, Mistake, Problem, Want, Wording};

/// A mistake in words, with this command's advice where it has its own.
pub(super) fn wording(mistake: &Mistake, lang: Lang) -> Wording {
    let own = match lang {
        Lang::En => on_problem_en(mistake.problem()),
        Lang::Zh => on_problem_zh(mistake.problem()),
    };
    let wording = mistake.problem().wording(lang);
    Wording {
        advice: own.or(wording.advice),
        ..wording
    }
}

#[rustfmt::skip]
fn on_problem_en(problem: &Problem) -> Option<String> {
    Some(match problem {
        Problem::UnknownPuzzle { near, .. } => format!("did you mean `{near}`? `alcuin list` names the built-in puzzles"),
        Problem::NoSuchPuzzle { .. } => "check the folder and the ending (Notepad may add .txt); `alcuin list` names the built-in puzzles".to_owned(),
        Problem::RowWithoutResponse { .. } => "add the answer under that key, or name another key with --field".to_owned(),
        Problem::TravellersOutOfRange { .. } => "for more, take them from a family: --from couples --set n=100..200".to_owned(),
        Problem::HeuristicTellsApart => "use the kind's name, or leave --by-kind out".to_owned(),
        Problem::GraphWantsByKind { .. } => "count alike members together with --by-kind, or use --set for a smaller size".to_owned(),
        Problem::GraphTooLarge { .. } => "use --set for a smaller size; `alcuin count` counts the states without drawing them".to_owned(),
        Problem::MatrixTooLarge { .. } => "use --format json, --by-kind, or a smaller size".to_owned(),
        Problem::TraceWantsByKind { .. } => "count alike members together with --by-kind, or use --set for a smaller size".to_owned(),
        Problem::TraceTooLong { .. } => "use --set for a smaller size, or another --strategy".to_owned(),
        Problem::TooLongToDraw { .. } => "use --set for a smaller size, or another --format".to_owned(),
        Problem::NotUnicode => "save the file as UTF-8, or name its encoding, as in --encoding gbk".to_owned(),
        Problem::NoAnswerColumn { .. } | Problem::SeveralAnswerColumns { .. } => "name the column with --field".to_owned(),
        Problem::NoIdColumn { .. } => "name the column with --id-field".to_owned(),
        Problem::WhichPuzzle => "name the one puzzle with --puzzle, or the generated rows with --key".to_owned(),
        Problem::WhichSheet { .. } => "name one with --sheet".to_owned(),
        _ => return None,
    })
}

#[rustfmt::skip]
fn on_problem_zh(problem: &Problem) -> Option<String> {
    Some(match problem {
        Problem::UnknownPuzzle { near, .. } => format!("是不是想写 `{near}`？用 `alcuin list` 可以列出内置谜题"),
        Problem::NoSuchPuzzle { .. } => "请检查文件夹和扩展名（记事本可能会加上 .txt）；用 `alcuin list` 可以列出内置谜题".to_owned(),
        Problem::RowWithoutResponse { .. } => "请把回答放在这个键下，或用 --field 指定别的键".to_owned(),
        Problem::TravellersOutOfRange { .. } => "要更多，请从一族题里取：--from couples --set n=100..200".to_owned(),
        Problem::HeuristicTellsApart => "请改用种类名，或去掉 --by-kind".to_owned(),
        Problem::GraphWantsByKind { .. } => "请用 --by-kind 按种类计数，或用 --set 缩小规模".to_owned(),
        Problem::GraphTooLarge { .. } => "请用 --set 缩小规模；`alcuin count` 可以只数状态而不画图".to_owned(),
        Problem::MatrixTooLarge { .. } => "请改用 --format json 或 --by-kind，或缩小规模".to_owned(),
        Problem::TraceWantsByKind { .. } => "请用 --by-kind 按种类计数，或用 --set 缩小规模".to_owned(),
        Problem::TraceTooLong { .. } => "请用 --set 缩小规模，或换一种 --strategy".to_owned(),
        Problem::TooLongToDraw { .. } => "请用 --set 缩小规模，或换一种 --format".to_owned(),
        Problem::NotUnicode => "请加上 --encoding gbk（中文 Windows 常用的编码），或把文件另存为 UTF-8".to_owned(),
        Problem::NoAnswerColumn { .. } | Problem::SeveralAnswerColumns { .. } => "请用 --field 指定答案所在的列".to_owned(),
        Problem::NoIdColumn { .. } => "请用 --id-field 指定题号所在的列".to_owned(),
        Problem::WhichPuzzle => "请用 --puzzle 指定那一道题，或用 --key 指定生成的题目文件".to_owned(),
        Problem::WhichSheet { .. } => "请用 --sheet 指定".to_owned(),
        _ => return None,
    })
}

/// Which bound of `generate` to loosen.
pub(super) fn on_shortfall(want: Want, lang: Lang) -> &'static str {
    match lang {
        Lang::En => match want {
            Want::Room => "widen --travellers, --crossings or --theme",
            Want::Crossings => "widen --crossings or --level, or change --travellers or --theme",
            Want::Travellers => "lower --travellers",
            Want::Impossible => "lower --impossible, or widen --travellers or --theme",
            Want::Time => "lower --count, or raise --timeout or --max-memory",
            Want::Family => {
                "widen --set, or loosen --count, --crossings, --travellers or --impossible"
            }
        },
        Lang::Zh => match want {
            Want::Room => "请放宽 --travellers、--crossings 或 --theme",
            Want::Crossings => "请放宽 --crossings 或 --level，或调整 --travellers、--theme",
            Want::Travellers => "请调低 --travellers",
            Want::Impossible => "请调低 --impossible，或放宽 --travellers、--theme",
            Want::Time => "请调低 --count，或放宽 --timeout、--max-memory",
            Want::Family => {
                "请扩大 --set 的范围，或放宽 --count、--crossings、--travellers、--impossible"
            }
        },
    }
}
