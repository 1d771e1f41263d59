//! What is wrong with the input, and on a second line what to write instead.

/// Each entry becomes a function that returns a `Mistake` worded in every language.
macro_rules! faults {
    ($($name:ident($($arg:ident),*) => $en:literal, $zh:literal;)*) => {$(
        pub(crate) fn $name($($arg: impl std::fmt::Display),*) -> crate::base::error::Mistake {
            $(let $arg = super::Text::quoted(&$arg.to_string());)*
            crate::base::error::Mistake::new(super::Text::new(format!($en), format!($zh)))
        }
    )*};
}

// The file and its TOML.
faults! {
    file_too_large(megabytes) =>
        "the puzzle file is larger than {megabytes} MB\nuse `count` and index variables in place of long lists",
        "谜题文件超过了 {megabytes} MB\n请用 `count` 和下标变量代替很长的列表";
    not_unicode() =>
        "this is not UTF-8 text\nsave the file as UTF-8 (in Notepad: Save As, then Encoding)",
        "这不是 UTF-8 文本\n请把文件另存为 UTF-8（记事本：另存为 → 编码）";
    not_toml(cause) =>
        "this is not TOML: {cause}\nwrite `key = value`, with text in \"straight quotes\" and commas between the items of a list",
        "这不是合法的 TOML：{cause}\n请写成 `键 = 值`，文字放在英文双引号里，列表各项用英文逗号隔开";
    code_fence() =>
        "this is a Markdown fence, not TOML\nremove the lines that begin with three backticks",
        "这是 Markdown 的代码块标记，不是 TOML\n请删掉以三个反引号开头的行";
    lone_carriage_return() =>
        "this line ends with a carriage return alone, which TOML does not read\nsave the file with LF or CRLF line endings",
        "这一行只以回车符结尾，TOML 不认\n请把文件的换行符改为 LF 或 CRLF";
    curly_quote(sign) =>
        "{sign} is a curly quote, which TOML does not read\nwrite a straight quote: \"",
        "{sign} 是中文引号，TOML 不认\n请改用英文引号：\"";
    full_width(sign, plain) =>
        "`{sign}` is a full-width sign, such as a Chinese comma, which TOML does not read\nwrite the plain `{plain}`",
        "`{sign}` 是全角符号，TOML 不认\n请改用半角的 `{plain}`";
    odd_space() =>
        "this is a full-width or no-break space, which TOML does not read\nreplace it with an ordinary space",
        "这里是全角空格或不换行空格，TOML 不认\n请换成普通空格";
    needs_quotes(word) =>
        "`{word}` needs quotes: a bare TOML key has only ASCII letters and digits\nwrite \"{word}\"",
        "`{word}` 要加引号：不加引号的键只能用英文字母和数字\n请写成 \"{word}\"";
    unknown_key(key, near, known) =>
        "unknown key `{key}`\ndid you mean `{near}`? The keys here are: {known}",
        "没有 `{key}` 这个键\n是不是想写 `{near}`？这里可用的键有：{known}";
    key_below_header(key, table) =>
        "`{key}` has ended up inside `{table}`\neverything below a header such as [{table}] belongs to it: move `{key}` to the top of the file",
        "`{key}` 被算进了 `{table}` 里\n[{table}] 这样的表头以下的内容都属于该表：请把 `{key}` 移到文件开头";
    key_twice(key) => "the key `{key}` is given twice\nkeep one of them", "键 `{key}` 写了两次\n请只保留一个";
    missing_key(key, example) => "`{key}` is missing\nadd, for example, {key} = {example}", "缺少 `{key}`\n请补上，例如 {key} = {example}";
    wrong_form(key, example) =>
        "`{key}` is not written in a form that fits it\nwrite, for example, {key} = {example}",
        "`{key}` 的写法不对\n请写成这样：{key} = {example}";
    not_text(key) => "`{key}` needs text here\nput the text in quotes", "`{key}` 在这里应当是文字\n请把文字放在引号里";
    not_an_expression(key) =>
        "`{key}` needs a number or an expression here\nwrite a number, or an expression in quotes such as \"n + 1\"",
        "`{key}` 在这里应当是数或表达式\n请写一个数，或带引号的表达式，如 \"n + 1\"";
    unknown_language(code) =>
        "`{code}` is not a language code\nwrite `en` for English and `zh` for Chinese",
        "`{code}` 不是语言代码\n英文写 `en`，中文写 `zh`";
}

// Names.
faults! {
    empty_name() => "a name cannot be empty\nwrite a name between the quotes", "名字不能为空\n请在引号里写上名字";
    reserved(name, all) =>
        "`{name}` is a reserved word\nchoose another name, and show this one with `label`. Reserved: {all}",
        "`{name}` 是保留字\n请换个名字，想显示它可以用 `label`。保留字有：{all}";
    name_twice(name) => "the name `{name}` is defined twice\nrename one of them", "名字 `{name}` 定义了两次\n请给其中一个改名";
    kind_twice(name) =>
        "the name `{name}` is defined twice\nfor several of a kind, write {{ name = \"{name}\", count = 2 }}",
        "名字 `{name}` 定义了两次\n同一种有好几个时，请写 {{ name = \"{name}\", count = 2 }}";
    unknown_name(name, near) =>
        "unknown name `{name}`\ndid you mean `{near}`? If not, add it to `travellers`, `groups` or `params`",
        "没有 `{name}` 这个名字\n是不是想写 `{near}`？如果不是，请把它加进 `travellers`、`groups` 或 `params`";
    undefined_name(name) => "unknown name `{name}`\ndefine it in `params`", "没有 `{name}` 这个名字\n请在 `params` 里定义它";
    ambiguous_name(name, near) =>
        "`{name}` fits several names that differ only in letter case\nwrite one of them exactly, such as `{near}`",
        "`{name}` 对得上好几个只差大小写的名字\n请按原样写其中一个，如 `{near}`";
    needs_spaces(name) =>
        "unknown name `{name}`\nput spaces around `and`, `or` and `not`",
        "没有 `{name}` 这个名字\n`and`、`or`、`not` 的前后要加空格";
    needs_backticks(name, whole) =>
        "unknown name `{name}`\na name of several words stands between backticks: `{whole}`",
        "没有 `{name}` 这个名字\n带空格的名字要放在反引号里：`{whole}`";
    unknown_param(name, near, known) =>
        "the puzzle has no param `{name}` to set\ndid you mean `{near}`? Its params are: {known}",
        "这道题没有参数 `{name}`\n是不是想写 `{near}`？它的参数有：{known}";
    no_params(name) =>
        "the puzzle has no param `{name}` to set\nit has no params; add params = {{ {name} = 3 }} and use \"{name}\" in place of a number",
        "这道题没有参数 `{name}`\n它没有任何参数；可以加上 params = {{ {name} = 3 }}，再用 \"{name}\" 代替数字";
    param_loop(name) =>
        "the param `{name}` is made from itself, or through too long a chain\ngive it a number",
        "参数 `{name}` 依赖它自己，或者依赖链太长\n请直接给它一个数";
    unknown_place(name, near, known) =>
        "unknown place `{name}`\ndid you mean `{near}`? The choices are: {known}",
        "没有 `{name}` 这个地点\n是不是想写 `{near}`？可选的有：{known}";
    not_a_traveller(name) =>
        "`{name}` is not a kind, a group or a member\nlist travellers here, such as \"farmer\" or \"monkey[1]\"",
        "`{name}` 不是种类、群组或成员\n这里要列出过河者，如 \"farmer\" 或 \"monkey[1]\"";
}

// Numbers, travellers, places and the boat.
faults! {
    not_a_number(text) => "`{text}` is not a number\nwrite digits, such as 3 or 0.5", "`{text}` 不是数\n请写数字，如 3 或 0.5";
    overflow() =>
        "this number could overflow\nuse smaller numbers or fewer decimal places: every value must fit in 17 digits",
        "这个数可能溢出\n请用小一些的数或少一些的小数位：每个值最多 17 位数字";
    negative(key, number) => "`{key}` is negative: {number}\nwrite 0 or more", "`{key}` 是负数：{number}\n请写 0 或更大的数";
    not_whole(key, number) => "`{key}` is {number}, which is not whole\nwrite a whole number", "`{key}` 是 {number}，不是整数\n请写整数";
    wrong_length(key, found, count) =>
        "`{key}` lists {found} values, but the kind's count is {count}\nlist one value for each member, or write one value without brackets for all",
        "`{key}` 列了 {found} 个值，可这一种有 {count} 个成员\n请给每个成员各写一个值，或者不加方括号只写一个值";
    too_many_travellers(count, most) =>
        "this makes {count} travellers\nthe limit is {most} travellers",
        "这样一共有 {count} 个过河者\n过河者（travellers）最多 {most} 个";
    measure_missing(name, key) =>
        "`{name}` has no `{key}`, though another kind has\ngive every kind a {key}: {{ name = \"{name}\", {key} = 0 }}",
        "`{name}` 没有 `{key}`，别的种类却有\n请给每一种都写上：{{ name = \"{name}\", {key} = 0 }}";
    weights_unused() =>
        "nothing uses these weights\nadd `max_weight` to the boat, use `weight` in a rule or in `cost`, or remove them",
        "这些重量没有用到\n请给船加上 `max_weight`，或在规则、`cost` 里使用 `weight`，或者删掉它们";
    limit_without_weights() =>
        "the boat has a `max_weight`, but no one has a weight\ngive every kind a weight: {{ name = \"boy\", weight = 40 }}",
        "船有 `max_weight`，可是谁都没有重量\n请给每一种都写上重量：{{ name = \"boy\", weight = 40 }}";
    goal_needed(name, first, second) =>
        "`{name}` starts at `{second}` and has no goal\nadd goal = \"{first}\" to cross, goal = \"{second}\" to end where it starts, or goal = \"any\"",
        "`{name}` 从 `{second}` 出发，却没写目的地\n要过河请加 goal = \"{first}\"，要留在原处请加 goal = \"{second}\"，无所谓请加 goal = \"any\"";
    place_count(count, most) =>
        "`places` lists {count}\nlist from 2 to {most} places",
        "`places` 列了 {count} 个地点\n请列出 2 到 {most} 个地点";
    routes_needed() =>
        "with more than two places, the puzzle must give its `routes`\nadd routes = \"line\" (neighbours in the list), routes = \"all\", or a list of pairs",
        "地点多于两个时必须写明航线 `routes`\n请加上 routes = \"line\"（相邻的相通）、routes = \"all\"，或逐对列出";
    wrong_route(a, b) =>
        "a route is a pair of two different places\nwrite routes = \"line\", routes = \"all\", or routes = [[\"{a}\", \"{b}\"]]",
        "一条航线是两个不同的地点\n请写 routes = \"line\"、routes = \"all\" 或 routes = [[\"{a}\", \"{b}\"]]";
    boat_without_limit() =>
        "the boat has neither `seats` nor `max_weight`\nadd, for example, seats = 2",
        "船既没有 `seats` 也没有 `max_weight`\n请加上，例如 seats = 2";
    no_rowers() =>
        "`rowers` is empty, so the boat could never move\nlist those who can row, or remove `rowers` to let anyone row",
        "`rowers` 是空的，船永远开不了\n请列出会划船的人；删掉 `rowers` 则人人都能划";
    negative_cost(least) =>
        "this cost could be negative: its terms allow as little as {least}\nwrite a cost that is always 0 or more, for example by adding a constant",
        "这个代价（cost）可能为负：按各项的范围，最小可到 {least}\n请让代价总是不小于 0，比如加一个常数";
    too_many_counters(most) => "too many counters\nthe limit is {most} counters", "计数器太多\n计数器（counters）最多 {most} 个";
    counter_start(start, max) =>
        "the counter starts at {start}, above its `max` of {max}\nwrite a `start` from 0 to {max}",
        "计数器的初值 {start} 超过了 `max` {max}\n`start` 请写 0 到 {max} 之间的数";
}

// Expressions.
faults! {
    unclosed(open, close) => "this {open} is never closed\nadd the {close}", "这个 {open} 没有配对\n请补上 {close}";
    unopened(sign) => "this `{sign}` closes nothing\nremove it, or add its opening bracket", "这个 `{sign}` 没有对应的左括号\n请删掉它，或补上左括号";
    wrong_sign(sign, right) => "`{sign}` is not an operator\nwrite `{right}`", "`{sign}` 不是运算符\n请写 `{right}`";
    no_division() =>
        "there is no division\nmultiply instead: `a > b / 2` is `2 * a > b`, or `a > 0.5 * b`",
        "表达式里没有除法\n请改用乘法：`a > b / 2` 写成 `2 * a > b` 或 `a > 0.5 * b`";
    stray_sign(sign) =>
        "`{sign}` means nothing in an expression\nuse names, numbers, + - * %, comparisons, and, or, not; a name with other signs stands between backticks",
        "表达式里不能用 `{sign}`\n可用的是名字、数、+ - * %、比较符号和 and、or、not；含有其他符号的名字要放在反引号里";
    missing_operator(found) =>
        "an operator is missing before `{found}`\njoin the parts with `and`, `or`, a comparison, or one of + - * %",
        "`{found}` 前面少了运算符\n请用 `and`、`or`、比较符号或 + - * % 把两边连起来";
    missing_operand(found) =>
        "a name or a number is missing before `{found}`\nwrite one there, or remove `{found}`",
        "`{found}` 前面少了名字或数\n请补上，或者删掉 `{found}`";
    ends_early() =>
        "the expression ends too early\nfinish it with a name or a number, as in \"wolf and goat\"",
        "表达式没有写完\n请以名字或数结尾，如 \"wolf and goat\"";
    misplaced_not() => "`not` cannot stand inside arithmetic or a comparison\nput it in brackets: (not goat)", "`not` 不能直接写在算式或比较里\n请加上括号：(not goat)";
    too_deep(most) => "this expression is nested more than {most} deep\nflatten it, or split it into several rules", "表达式嵌套超过了 {most} 层\n请把它展平，或拆成几条规则";
    too_many_variables(most) =>
        "a rule may have at most {most} index variables\nreuse one, or define this name in `params`",
        "一条规则最多有 {most} 个下标变量\n请复用已有的变量，或在 `params` 里定义这个名字";
    variable_outside_rule(name) =>
        "unknown name `{name}`: only a rule has index variables\nwrite a member's number, or the kind's name to count them all",
        "没有 `{name}` 这个名字：只有规则里才有下标变量\n请写成员的编号，或直接写种类名来计数";
    not_a_param(name) =>
        "`{name}` is not a param, and only params can stand in a number\nwrite a number, or define one in `params`",
        "`{name}` 不是参数，而数里只能用参数\n请写一个数，或在 `params` 里定义";
    not_a_kind(name) => "`{name}` is not a kind, so it takes no index\nindex a kind that has a `count`", "`{name}` 不是种类，不能带下标\n只有写了 `count` 的种类才能带下标";
    not_numbered(name) =>
        "`{name}` has no `count`, so it takes no index\nwrite just `{name}`, or give the kind a `count`",
        "`{name}` 没有 `count`，不能带下标\n请直接写 `{name}`，或给它加上 `count`";
    no_such_member(name, index, count) =>
        "there is no {name}[{index}]\nmembers count from 1, and the count of `{name}` is {count}",
        "没有 {name}[{index}]\n成员从 1 开始编号，`{name}` 一共有 {count} 个";
    index_can_be_zero(name, count) =>
        "this index with `%` can be 0, but members count from 1\nfor the next one round a ring, write {name}[i % {count} + 1]",
        "这个带 `%` 的下标可能是 0，而成员从 1 开始编号\n要表示环上的下一个，请写 {name}[i % {count} + 1]";
    remainder_by_zero() => "`%` by zero or less\nthe right side of `%` must be above zero", "`%` 的右边是零或负数\n`%` 的右边必须大于零";
    remainder_by_variable() =>
        "the right side of `%` is not a constant\nwrite a number or a param above zero",
        "`%` 的右边不是常数\n请写一个大于零的数或参数";
    route_needs_place(word, place) => "`{word}` needs a place\nwrite, for example, {word}.{place}", "`{word}` 后面要跟地点\n请写成这样：{word}.{place}";
    route_on_land(word) =>
        "`{word}.` speaks of a crossing, so it has no value on land\nuse it in `cost`, in `next`, or in a rule with at = \"boat\"",
        "`{word}.` 说的是一次渡河，在岸上没有意义\n只能用在 `cost`、`next` 或写了 at = \"boat\" 的规则里";
}

// Calls.
faults! {
    engine_does_not_apply(engine) =>
        "the engine `{engine}` does not apply to this puzzle\nleave the engine out, and one that applies is picked",
        "引擎 `{engine}` 不适用于这道题\n不指定引擎，就会自动挑选合适的";
    unknown_choice(word, known) => "`{word}` is not one of the choices\nchoose from: {known}", "没有 `{word}` 这个选项\n可选的有：{known}";
    needs_two_places(format) =>
        "the format `{format}` is for puzzles with two places\nuse the format `moves`, or leave the format out",
        "`{format}` 格式只适用于两个地点的谜题\n请改用 `moves` 格式，或者不指定格式";
    replay_failed(reason) =>
        "alcuin found a plan that fails its own check: {reason}\nthis is a fault in alcuin; please report it with the puzzle file",
        "alcuin 找到的方案没有通过自检：{reason}\n这是 alcuin 自身的错误，请附上谜题文件反馈";
    unknown_puzzle(name, near) =>
        "there is no file or built-in puzzle `{name}`\ndid you mean `{near}`? `alcuin list` names the built-in puzzles",
        "没有叫 `{name}` 的文件或内置谜题\n是不是想写 `{near}`？用 `alcuin list` 可以列出内置谜题";
    no_such_puzzle(name) =>
        "there is no file or built-in puzzle `{name}`\ncheck the folder and the ending (Notepad may add .txt); `alcuin list` names the built-in puzzles",
        "没有叫 `{name}` 的文件或内置谜题\n请检查文件夹和扩展名（记事本可能会加上 .txt）；用 `alcuin list` 可以列出内置谜题";
    not_svg(path) =>
        "{path} would not be what its name says\nwrite a .svg file, which browsers and office programs open",
        "{path} 的扩展名和内容对不上\n请写成 .svg 文件，浏览器和办公软件都能打开";
    cannot_read(path, cause) => "cannot read {path}: {cause}", "无法读取 {path}：{cause}";
    cannot_write(path, cause) => "cannot write {path}: {cause}", "无法写入 {path}：{cause}";
    wrong_setting(text) => "cannot read the setting `{text}`\nwrite NAME=VALUE, such as n=5", "看不懂设置 `{text}`\n请写成 名字=值，如 n=5";
    wrong_range(text) =>
        "`{text}` is not a range of whole numbers\nwrite LOW..HIGH, such as 2..8; both ends are included",
        "`{text}` 不是整数范围\n请写成 下限..上限，如 2..8；两端都包括在内";
    too_many_rows(most) => "that is more than {most} combinations\nnarrow the ranges", "组合超过了 {most} 个\n请缩小范围";
    answer_too_large(megabytes) => "the answer is larger than {megabytes} MB\nkeep only the plan", "答案超过了 {megabytes} MB\n请只保留方案本身";
    one_standard_input() =>
        "the puzzle and the answer cannot both come from standard input\nput one of them in a file",
        "谜题和答案不能都来自标准输入\n请把其中一个存成文件";
    row_too_large(megabytes) => "this row is larger than {megabytes} MB\nshorten its response", "这一行超过了 {megabytes} MB\n请缩短其中的回答";
    not_a_row(cause) =>
        "this line is not a JSON object: {cause}\nwrite one whole row on each line (JSON Lines), not CSV or one JSON list",
        "这一行不是 JSON 对象：{cause}\n请每行写一个完整的对象（JSON Lines），不要用 CSV 或一整个 JSON 列表";
    row_without_puzzle() =>
        "this row has no `metadata.puzzle`\nkeep the `metadata` that `generate` wrote, as an object and not as a string",
        "这一行没有 `metadata.puzzle`\n请保留 `generate` 写出的 `metadata` 对象，不要把它转成字符串";
    row_without_response(field) =>
        "this row has no `{field}`, or it is null\nadd the answer under that key, or name another key with --field",
        "这一行没有 `{field}`，或者它是 null\n请把回答放在这个键下，或用 --field 指定别的键";
    unknown_response() =>
        "this response has no known shape\ngive text, a list of loads, a chat message, a list of messages, or an API's whole reply",
        "看不懂这个回答的结构\n请给出文字、各船的列表、一条或多条对话消息，或接口返回的完整结果";
    not_a_share(share) => "{share} is not a share\nwrite a number from 0 to 1, such as 0.2", "{share} 不是比例\n请写 0 到 1 之间的数，如 0.2";
    travellers_out_of_range(most) =>
        "new puzzles have from 2 to {most} travellers\nfor more, take them from a family: --from couples --set n=100..200",
        "新题的过河者为 2 到 {most} 位\n要更多，请从一族题里取：--from couples --set n=100..200";
    unknown_in_order(name) =>
        "`{name}` in the order of loads is not a traveller\nwrite names as the puzzle has them, with semicolons between loads: farmer goat; farmer wolf",
        "渡法顺序里的 `{name}` 不是过河者的名字\n请用谜题里的名字，各船之间用分号隔开：农夫 羊; 农夫 狼";
    order_without_rower(load) => "the load `{load}` in the order has no one who can row\nname the rower too", "渡法顺序里的 `{load}` 没有会划船的\n请把划船的也写上";
    heuristic_tells_apart() =>
        "the heuristic names a single member, but --by-kind counts members together\nuse the kind's name, or leave --by-kind out",
        "启发函数用到了单个成员，而 --by-kind 只按种类计数\n请改用种类名，或去掉 --by-kind";
    graph_wants_by_kind(most) =>
        "the graph has more than {most} states\ncount alike members together with --by-kind, or use --set for a smaller size",
        "状态图超过了 {most} 个状态\n请用 --by-kind 按种类计数，或用 --set 缩小规模";
    graph_too_large(most) =>
        "the graph has more than {most} states\nuse --set for a smaller size; `alcuin count` counts the states without drawing them",
        "状态图超过了 {most} 个状态\n请用 --set 缩小规模；`alcuin count` 可以只数状态而不画图";
    matrix_too_large(most) =>
        "a matrix may have at most {most} states\nuse --format json, --by-kind, or a smaller size",
        "邻接矩阵最多有 {most} 个状态\n请改用 --format json 或 --by-kind，或缩小规模";
    trace_wants_by_kind(steps, loads) =>
        "the trace has more than {steps} steps or {loads} loads\ncount alike members together with --by-kind, or use --set for a smaller size",
        "搜索过程超过了 {steps} 步或 {loads} 种渡法\n请用 --by-kind 按种类计数，或用 --set 缩小规模";
    trace_too_long(steps, loads) =>
        "the trace has more than {steps} steps or {loads} loads\nuse --set for a smaller size, or another --strategy",
        "搜索过程超过了 {steps} 步或 {loads} 种渡法\n请用 --set 缩小规模，或换一种 --strategy";
    too_long_to_draw(most) =>
        "a picture may have at most {most} crossings\nuse --set for a smaller size, or another --format",
        "一张图最多画 {most} 次渡河\n请用 --set 缩小规模，或换一种 --format";
    options_clash(a, b) => "{a} cannot be used with {b}\nleave one of them out", "{a} 不能和 {b} 一起用\n请去掉其中一个";
}

#[cfg(feature = "page")]
faults! {
    not_this_game() => "those crossings are not from this puzzle\nstart again", "这些渡河不属于这道题\n请重新开始";
    none_generated() => "no puzzle came of that try\ntry again", "这一次没有生成谜题\n请再试一次";
}
