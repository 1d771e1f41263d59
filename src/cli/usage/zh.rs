//! The Chinese of the help, and of errors in the arguments.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};

use crate::Lang;
use crate::base::text::quoted;
use crate::cli::values::Refusal;

fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let value = error.get(kind)?.to_string();
    (!value.is_empty()).then(|| quoted(&value))
}

/// `None` for help and the version, which are no errors.
pub(super) fn cause(error: &clap::Error) -> Option<String> {
    let told = |kind| detail(error, kind).unwrap_or_default();
    let arg = told(ContextKind::InvalidArg);
    let value = told(ContextKind::InvalidValue);
    Some(match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidSubcommand => {
            format!("没有 `{}` 这个命令", told(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "缺少命令".to_owned(),
        ErrorKind::UnknownArgument => format!("不认识参数 `{arg}`"),
        ErrorKind::MissingRequiredArgument => format!("缺少参数 {arg}"),
        ErrorKind::ArgumentConflict if told(ContextKind::PriorArg) == arg => {
            format!("{arg} 只能写一次")
        }
        ErrorKind::ArgumentConflict => {
            format!("{arg} 不能和 {} 一起用", told(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg} 后面缺少值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("`{value}` 不能作为 {arg} 的值")
        }
        ErrorKind::TooManyValues => format!("{arg} 后面不用写值"),
        ErrorKind::InvalidUtf8 => "参数不是有效的 Unicode 文本".to_owned(),
        _ => "参数有误".to_owned(),
    })
}

pub(super) fn advice(error: &clap::Error) -> String {
    if let Some(Refusal(mistake)) = error.source().and_then(|source| source.downcast_ref()) {
        return mistake.problem().wording(Lang::Zh).join("；");
    }
    let suggestions = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    if let Some(near) = suggestions.into_iter().find_map(|kind| detail(error, kind)) {
        return format!("是不是想写 `{near}`？");
    }
    match detail(error, ContextKind::ValidValue) {
        Some(values) => format!("可选的值：{values}"),
        None if error.kind() == ErrorKind::ValueValidation => {
            "请写一个合适的数；加上 --help 可以查看用法".to_owned()
        }
        None => "加上 --help 可以查看用法".to_owned(),
    }
}

#[rustfmt::skip]
pub(super) const PHRASES: &[[&str; 2]] = &[
    // clap's own.
    ["Usage:", "用法："],
    ["Commands:", "命令："],
    ["Arguments:", "参数："],
    ["Options:", "选项："],
    ["[OPTIONS]", "[选项]"],
    ["<COMMAND>", "<命令>"],
    ["[default: ", "[默认："],
    ["[possible values: ", "[可选："],
    ["Print help", "显示帮助"],
    ["Print version", "显示版本"],
    ["Print this message or the help of the given subcommand(s)", "显示这份帮助，或某个命令的帮助"],
    ["Print help for the subcommand(s)", "显示这个命令的帮助"],
    // For every command.
    ["Solve, check, count and make river-crossing puzzles", "过河问题的求解、批改、计数和出题"],
    ["Options for every command:", "所有命令通用的选项："],
    ["Print JSON, and nothing else, on standard output", "只输出 JSON"],
    ["The language of text for people [default: the locale's]", "输出文字的语言 [默认：系统语言]"],
    ["Write to this file, in UTF-8; it is replaced only once all went well", "写入这个文件（UTF-8）；一切顺利才会替换原文件"],
    ["The encoding of files that are not Unicode, such as gbk", "非 Unicode 文件的编码，如 gbk"],
    ["Give up after this long, with exit code 3", "超过这么多秒就放弃，退出码为 3"],
    ["Give up, with exit code 3, rather than use more than this, such as 500M", "内存超过这么多（如 500M）就放弃，退出码为 3"],
    ["Examples:", "示例："],
    ["Example:", "示例："],
    ["a built-in puzzle; `alcuin list` names them all", "内置谜题；`alcuin list` 列出全部，中文标题也能用"],
    ["another member of its family", "同一族题里的另一道"],
    ["a puzzle file to change and then solve", "存成谜题文件，改完再求解"],
    ["Exit codes: 0 done, 1 impossible or a wrong answer, 2 bad input, 3 a time or memory limit was met", "退出码：0 完成，1 无解或答案错误，2 输入有误，3 达到时间或内存上限"],
    ["A puzzle file, - for standard input, or the name of a built-in puzzle", "谜题文件、内置谜题的名字或中文标题，或用 - 表示标准输入"],
    ["Change a param, such as n=5", "修改参数，如 n=5"],
    ["The layout", "输出格式"],
    ["Count alike members together, as textbooks do for missionaries", "同种的乘客只计数量，像教材里的传教士问题那样"],
    ["Name states by their bits: 1001 in place of 9", "用二进制位给状态命名：写 1001 而不是 9"],
    // solve, count, explain and table.
    ["Find a best plan, or say why there is none", "求最优方案，或说明为什么无解"],
    ["The layout [default: text, or what the output file's name suggests]", "输出格式 [默认：text，或按输出文件的扩展名]"],
    ["Print the numbers alone", "只输出趟数和代价"],
    ["Print every best plan; with --json, one document a line", "输出所有最优方案；加 --json 时每行一个"],
    ["With --all, stop after this many", "和 --all 一起用，最多输出这么多个"],
    ["Force an engine", "指定求解引擎"],
    ["Run a textbook search", "使用教材里的搜索算法"],
    ["Count the best plans and the reachable states", "统计最优方案数和可达状态数"],
    ["Say the rules back in words, and find out what they do", "用文字复述规则，并分析各条规则的作用"],
    ["Solve every combination of some params", "对参数的每种组合求解，列成表"],
    ["Print a row for each combination, as CSV", "每种组合一行，输出 CSV"],
    ["What each cell gives", "每一格显示什么"],
    ["Here --set also takes a range with both ends (n=1..8) or a list (n=2,4,8).", "这里 --set 还可以写范围（n=1..8，含两端）或列表（n=2,4,8）。"],
    // check and grade.
    ["Judge an answer written by a person or a language model", "批改一份答案，人写的或语言模型写的都可以"],
    ["A file that holds the answer, or - for standard input", "答案文件，或用 - 表示标准输入"],
    ["Count only a best plan as right", "只有最优方案才算对"],
    ["Take only a `moves = …` that ends the text as an answer", "只认写在最后的 `moves = …`"],
    ["Add the plan as it was read, and the least cost from its last legal state", "附上读到的方案，以及从最后一个合法状态到终点的最小代价"],
    ["The answer may be sentences, a load a line, a table, a list of lists, a path of states, the word `impossible`,", "答案可以是句子、每行一趟、表格、列表的列表、状态序列、“无解”，"],
    ["or what `solve` prints. If there are several, the last one counts.", "或者 `solve` 的输出。有几个答案时，以最后一个为准。"],
    ["Mark many answers: a model's responses, or a class's", "批改一批答案：全班的作业，或模型的回答"],
    ["JSON Lines, CSV or a workbook with a row an answer, a folder with a file an answer, or - for standard input", "每行一份答案的 JSON Lines、CSV 或工作簿；每个文件一份答案的文件夹；或用 - 表示标准输入"],
    ["The key or the column that holds the answer; a key may be a path such as output.choices.0.message", "答案所在的列或键；键可以是 output.choices.0.message 这样的路径"],
    ["The one puzzle that all the answers are to", "所有答案都是这一道题的"],
    ["The rows of `alcuin generate`, among which each answer's puzzle is found by its id", "`alcuin generate` 生成的题目文件；按题号找到每份答案的题目"],
    ["The column that holds the puzzle's id", "题号所在的列"],
    ["The sheet of a workbook to mark", "要批改工作簿里的哪一张表"],
    ["Print the columns that were read, and then the marks, as CSV", "输出 CSV：先是原有的各列，然后是批改结果"],
    ["Here --timeout is for each row, and is 10 seconds unless given.", "这里 --timeout 是对每一行的，默认 10 秒。"],
    // generate and worksheet.
    ["Make new puzzles, with their answers, as JSON Lines", "出新题，带答案，输出 JSON Lines"],
    ["How many puzzles [default: 10, or with --from all that there are]", "题数 [默认：10；用 --from 时是全部]"],
    ["The same seed gives the same puzzles", "种子相同，题目就相同"],
    ["Bounds on a best plan's crossings, such as 9..15", "最优方案趟数的范围，如 9..15；写 9 表示正好 9 趟"],
    ["Bounds on the number of travellers [default: 4..9, or more for long plans]", "乘客数的范围 [默认：4..9；趟数多时更多]"],
    ["The share with no plan, from 0 to 1 [default: 0, or with --from all that there are]", "无解题的比例，0 到 1 [默认：0；用 --from 时是全部]"],
    ["In place of --crossings: a level from 1 (5 to 7 crossings) to 10 (over 60), or a range of them", "代替 --crossings：级别从 1（5 到 7 趟）到 10（60 趟以上），也可以写范围"],
    ["Only these kinds of puzzle, with commas between them", "只出这些题型，用英文逗号隔开"],
    ["Only shapes of this half; no shape is in both, whatever the seeds", "只用这一半的题；不论种子是多少，两半都没有相同的题"],
    ["No shape of the rows in this file", "不出和这个文件里相同的题"],
    ["Take the puzzles from this file or built-in puzzle, one for each combination of --set", "从这个谜题文件或内置谜题出题，--set 的每种组合一道"],
    ["With --from, the values of a param, such as n=2..20", "和 --from 一起用，给出参数的取值，如 n=2..20"],
    ["Make a page to print for each puzzle, or their key", "生成可打印的习题（每题一页）或参考答案"],
    ["The rows of `alcuin generate`, a puzzle file, - for standard input, or the name of a built-in puzzle", "`alcuin generate` 生成的文件、谜题文件、内置谜题的名字，或用 - 表示标准输入"],
    ["Print the key", "输出参考答案"],
    ["Open the file in a browser, and print it from there.", "用浏览器打开生成的文件，然后打印。"],
    // trace and graph.
    ["Show a textbook search step by step, or compare them all", "逐步演示教材里的搜索算法，或把它们放在一起比较"],
    ["The search", "搜索算法"],
    ["An estimate of the cost to come, over those not yet at their goal; it is judged admissible and consistent", "启发函数，以还没到达的乘客为变量；会判断它是否可采纳、是否一致"],
    ["Loads to try first, with semicolons between them", "优先尝试的走法，用分号隔开"],
    ["Print one row for each strategy", "每种算法一行"],
    ["Draw the reachable states and the crossings between them", "画出可达状态和它们之间的走法"],
    ["The layout [default: svg, or what the output file's name suggests]", "输出格式 [默认：svg，或按输出文件的扩展名]"],
    ["Add the unsafe states, each with the rule that it breaks", "加上不安全的状态，并标出违反了哪条规则"],
    ["The way that the picture runs; right suits a slide [default: the more compact]", "图的方向；right 是从左到右，适合幻灯片 [默认：较紧凑的那种]"],
    // The rest.
    ["Name the built-in puzzles", "列出内置谜题"],
    ["Print a built-in puzzle's TOML, to save and change", "输出内置谜题的 TOML，可以存下来修改"],
    ["A name that `alcuin list` gives", "`alcuin list` 列出的名字或标题"],
    ["Print a script that completes these commands in a shell", "输出命令行自动补全脚本"],
    ["The shell", "命令行的种类"],
    ["Print the man page", "输出 man 手册页"],
];
