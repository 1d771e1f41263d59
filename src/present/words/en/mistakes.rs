//! What is wrong with the input, and what to write instead, in English.

word_problems! {
    // The file and its TOML.
    FileTooLarge { megabytes } =>
        "the puzzle file is larger than {megabytes} MB",
        "use `count` and index variables in place of long lists";
    NotUnicode =>
        "this is not UTF-8 text",
        "save the file as UTF-8 (in Notepad: Save As, then Encoding)";
    NotToml { cause } =>
        "this is not TOML: {cause}",
        "write `key = value`, with text in \"straight quotes\" and commas between the items of a list";
    CodeFence =>
        "this is a Markdown fence, not TOML",
        "remove the lines that begin with three backticks";
    LoneCarriageReturn =>
        "this line ends with a carriage return alone, which TOML does not read",
        "save the file with LF or CRLF line endings";
    CurlyQuote { sign } =>
        "{sign} is a curly quote, which TOML does not read",
        "write a straight quote: \"";
    FullWidth { sign, plain } =>
        "`{sign}` is a full-width sign, such as a Chinese comma, which TOML does not read",
        "write the plain `{plain}`";
    OddSpace =>
        "this is a full-width or no-break space, which TOML does not read",
        "replace it with an ordinary space";
    NeedsQuotes { word } =>
        "`{word}` needs quotes: a bare TOML key has only ASCII letters and digits",
        "write \"{word}\"";
    UnknownKey { key, near, known } =>
        "unknown key `{key}`",
        "did you mean `{near}`? The keys here are: {known}";
    KeyBelowHeader { key, table } =>
        "`{key}` has ended up inside `{table}`",
        "everything below a header such as [{table}] belongs to it: move `{key}` to the top of the file";
    KeyTwice { key } =>
        "the key `{key}` is given twice",
        "keep one of them";
    MissingKey { key, example } =>
        "`{key}` is missing",
        "add, for example, {key} = {example}";
    WrongForm { key, example } =>
        "`{key}` is not written in a form that fits it",
        "write, for example, {key} = {example}";
    NotText { key } =>
        "`{key}` needs text here",
        "put the text in quotes";
    NotAnExpression { key } =>
        "`{key}` needs a number or an expression here",
        "write a number, or an expression in quotes such as \"n + 1\"";
    UnknownLanguage { code } =>
        "`{code}` is not a language code",
        "write `en` for English and `zh` for Chinese";

    // Names.
    EmptyName =>
        "a name cannot be empty",
        "write a name between the quotes";
    Reserved { name, all } =>
        "`{name}` is a reserved word",
        "choose another name, and show this one with `label`. Reserved: {all}";
    NameTwice { name } =>
        "the name `{name}` is defined twice",
        "rename one of them";
    KindTwice { name } =>
        "the name `{name}` is defined twice",
        "for several of a kind, write {{ name = \"{name}\", count = 2 }}";
    UnknownName { name, near } =>
        "unknown name `{name}`",
        "did you mean `{near}`? If not, add it to `travellers`, `groups` or `params`";
    UnlistedKey { key, known } =>
        "unknown key `{key}`",
        "the keys here are: {known}";
    UnlistedName { name, known } =>
        "unknown name `{name}`",
        "the names that can stand here are: {known}";
    UnlistedPlace { name, known } =>
        "unknown place `{name}`",
        "the choices are: {known}";
    UnlistedParam { name, known } =>
        "the puzzle has no param `{name}` to set",
        "its params are: {known}";
    BareText { word } =>
        "`{word}` needs quotes, as all text in TOML does",
        "write \"{word}\"";
    UndefinedName { name } =>
        "unknown name `{name}`",
        "define it in `params`";
    AmbiguousName { name, near } =>
        "`{name}` fits several names that differ only in letter case",
        "write one of them exactly, such as `{near}`";
    NeedsSpaces { name } =>
        "unknown name `{name}`",
        "put spaces around `and`, `or` and `not`";
    NeedsBackticks { name, whole } =>
        "unknown name `{name}`",
        "a name of several words stands between backticks: `{whole}`";
    UnknownParam { name, near, known } =>
        "the puzzle has no param `{name}` to set",
        "did you mean `{near}`? Its params are: {known}";
    NoParams { name } =>
        "the puzzle has no param `{name}` to set",
        "it has no params; add params = {{ {name} = 3 }} and use \"{name}\" in place of a number";
    ParamLoop { name } =>
        "the param `{name}` is made from itself, or through too long a chain",
        "give it a number";
    UnknownPlace { name, near, known } =>
        "unknown place `{name}`",
        "did you mean `{near}`? The choices are: {known}";
    NotATraveller { name } =>
        "`{name}` is not a kind, a group or a member",
        "list travellers here, such as \"farmer\" or \"monkey[1]\"";

    // Numbers, travellers, places and the boat.
    NotANumber { text } =>
        "`{text}` is not a number",
        "write digits, such as 3 or 0.5";
    Overflow =>
        "this number could overflow",
        "use smaller numbers or fewer decimal places: every value must fit in 17 digits";
    Negative { key, number } =>
        "`{key}` is negative: {number}",
        "write 0 or more";
    NotWhole { key, number } =>
        "`{key}` is {number}, which is not whole",
        "write a whole number";
    WrongLength { key, found, count } =>
        "`{key}` lists {found} values, but the kind's count is {count}",
        "list one value for each member, or write one value without brackets for all";
    TooManyTravellers { count, most } =>
        "this makes {count} travellers",
        "the limit is {most} travellers";
    MeasureMissing { name, key } =>
        "`{name}` has no `{key}`, though another kind has",
        "give every kind a {key}: {{ name = \"{name}\", {key} = 0 }}";
    WeightsUnused =>
        "nothing uses these weights",
        "add `max_weight` to the boat, use `weight` in a rule or in `cost`, or remove them";
    LimitWithoutWeights =>
        "the boat has a `max_weight`, but no one has a weight",
        "give every kind a weight: {{ name = \"boy\", weight = 40 }}";
    GoalNeeded { name, first, second } =>
        "`{name}` starts at `{second}` and has no goal",
        "add goal = \"{first}\" to cross, goal = \"{second}\" to end where it starts, or goal = \"any\"";
    PlaceCount { count, most } =>
        "`places` lists {count}",
        "list from 2 to {most} places";
    RoutesNeeded =>
        "with more than two places, the puzzle must give its `routes`",
        "add routes = \"line\" (neighbours in the list), routes = \"all\", or a list of pairs";
    WrongRoute { a, b } =>
        "a route is a pair of two different places",
        "write routes = \"line\", routes = \"all\", or routes = [[\"{a}\", \"{b}\"]]";
    BoatWithoutLimit =>
        "the boat has neither `seats` nor `max_weight`",
        "add, for example, seats = 2";
    NoRowers =>
        "`rowers` is empty, so the boat could never move",
        "list those who can row, or remove `rowers` to let anyone row";
    NegativeCost { least } =>
        "this cost could be negative: its terms allow as little as {least}",
        "write a cost that is always 0 or more, for example by adding a constant";
    TooManyCounters { most } =>
        "too many counters",
        "the limit is {most} counters";
    CounterStart { start, max } =>
        "the counter starts at {start}, above its `max` of {max}",
        "write a `start` from 0 to {max}";

    // Expressions.
    Unclosed { open, close } =>
        "this {open} is never closed",
        "add the {close}";
    Unopened { sign } =>
        "this `{sign}` closes nothing",
        "remove it, or add its opening bracket";
    WrongSign { sign, right } =>
        "`{sign}` is not an operator",
        "write `{right}`";
    StraySign { sign } =>
        "`{sign}` means nothing in an expression",
        "use names, numbers, + - * %, comparisons, and, or, not; a name with other signs stands between backticks";
    MissingOperator { found } =>
        "an operator is missing before `{found}`",
        "join the parts with `and`, `or`, a comparison, or one of + - * %";
    MissingOperand { found } =>
        "a name or a number is missing before `{found}`",
        "write one there, or remove `{found}`";
    EndsEarly =>
        "the expression ends too early",
        "finish it with a name or a number, as in \"wolf and goat\"";
    MisplacedNot =>
        "`not` cannot stand inside arithmetic or a comparison",
        "put it in brackets: (not goat)";
    TooDeep { most } =>
        "this expression is nested more than {most} deep",
        "flatten it, or split it into several rules";
    TooManyVariables { most } =>
        "a rule may have at most {most} index variables",
        "reuse one, or define this name in `params`";
    VariableOutsideRule { name } =>
        "unknown name `{name}`: only a rule has index variables",
        "write a member's number, or the kind's name to count them all";
    NotAParam { name } =>
        "`{name}` is not a param, and only params can stand in a number",
        "write a number, or define one in `params`";
    NotAKind { name } =>
        "`{name}` is not a kind, so it takes no index",
        "index a kind that has a `count`";
    NotNumbered { name } =>
        "`{name}` has no `count`, so it takes no index",
        "write just `{name}`, or give the kind a `count`";
    NoSuchMember { name, index, count } =>
        "there is no {name}[{index}]",
        "members count from 1, and the count of `{name}` is {count}";
    IndexCanBeZero { name, count } =>
        "this index with `%` can be 0, but members count from 1",
        "for the next one round a ring, write {name}[i % {count} + 1]";
    UnknownScene { name, known } =>
        "unknown scene `{name}`",
        "the scenes are {known}";
    UnknownFunction { name } =>
        "`{name}` is not a function",
        "the functions are min, max and abs; to multiply, write `*`";
    TooFewArguments { name } =>
        "`{name}` needs two values or more",
        "write {name}(a, b)";
    IfWithoutElse =>
        "this `if` has no `else`",
        "write `a if condition else b`";
    InWithoutList =>
        "`in` needs a list",
        "write `in [1, 4, 9]`";
    ListWithoutIndex { name } =>
        "`{name}` is a list",
        "say which item, as in {name}[1]";
    ListIndexNotWhole { name } =>
        "the index of `{name}` may not be a whole number",
        "use `//` to divide and round down";
    PastTheList { name, index, length } =>
        "the index of `{name}` can be {index}, but its items are numbered 1 to {length}",
        "lengthen the list, or keep the index within it: `+ 1`, `min` or `max` may help";
    PlaceOutsideRule { name } =>
        "`{name}.` cannot be used here",
        "only a rule, `cost` or `next` can look at a place";
    NotAtAPlace { name } =>
        "`{name}.` needs someone to look for",
        "write a kind, a group, a member, `everyone`, `weight` or `slowest` after it";
    DivisorVaries { sign } =>
        "the right side of `{sign}` is not a constant",
        "divide by a number or a param";
    DivisorNotPositive { sign } =>
        "`{sign}` by zero or less",
        "divide by a number above 0";
    InexactDivision { by } =>
        "`/ {by}` does not give an exact decimal",
        "use `// {by}` to divide and round down, or multiply the other side by {by}";
    RouteNeedsPlace { word, place } =>
        "`{word}` needs a place",
        "write, for example, {word}.{place}";
    RouteOnLand { word } =>
        "`{word}.` speaks of a crossing, so it has no value on land",
        "use it in `cost`, in `next`, or in a rule with at = \"boat\"";

    // Calls.
    EngineDoesNotApply { engine } =>
        "the engine `{engine}` does not apply to this puzzle",
        "leave the engine out, and one that applies is picked";
    UnknownChoice { word, known } =>
        "`{word}` is not one of the choices",
        "choose from: {known}";
    NeedsTwoPlaces { format } =>
        "the format `{format}` is for puzzles with two places",
        "use the format `moves`, or leave the format out";
    UnknownPuzzle { name, near } =>
        "there is no file or built-in puzzle `{name}`",
        "did you mean `{near}`?";
    NoSuchPuzzle { name } =>
        "there is no file or built-in puzzle `{name}`",
        "check the folder and the ending (Notepad may add .txt)";
    CannotRead { path, cause } =>
        "cannot read {path}: {cause}";
    CannotWrite { path, cause } =>
        "cannot write {path}: {cause}";
    WrongSetting { text } =>
        "cannot read the setting `{text}`",
        "write NAME=VALUE, such as n=5";
    WrongRange { text } =>
        "`{text}` is not a range of whole numbers",
        "write LOW..HIGH, such as 2..8; both ends are included";
    TooManyRows { most } =>
        "that is more than {most} combinations",
        "narrow the ranges";
    AnswerTooLarge { megabytes } =>
        "the answer is larger than {megabytes} MB",
        "keep only the plan";
    OneStandardInput =>
        "the puzzle and the answer cannot both come from standard input",
        "put one of them in a file";
    RowTooLarge { megabytes } =>
        "this row is larger than {megabytes} MB",
        "shorten its response";
    NotARow { cause } =>
        "this line is not a JSON object: {cause}",
        "write one whole row on each line (JSON Lines), not CSV or one JSON list";
    RowWithoutPuzzle =>
        "this row has no `metadata.puzzle`",
        "keep the `metadata` that `generate` wrote, as an object and not as a string";
    RowWithoutResponse { field } =>
        "this row has no `{field}`, or it is null",
        "add the answer under that key, or name another key";
    UnknownResponse =>
        "this response has no known shape",
        "give text, a list of loads, a chat message, a list of messages, or an API's whole reply";
    NoBits =>
        "states have bits only where there are two places and everyone is told apart";
    TooLongForPaper { most } =>
        "a page has lines for {most} crossings, and this puzzle needs more",
        "choose a smaller one";
    NoRows =>
        "this file has no rows";
    UnclosedQuote { row } =>
        "a quote in row {row} is never closed",
        "close it, or save the file again from a spreadsheet";
    NoAnswerColumn { headings } =>
        "cannot tell which column has the answers, among: {headings}",
        "head it `answer`";
    SeveralAnswerColumns { headings } =>
        "more than one column may have the answers: {headings}",
        "keep one, or give the others other headings";
    NoIdColumn { headings } =>
        "cannot tell which column has the puzzles' ids, among: {headings}",
        "head it `puzzle`";
    TooManyCells =>
        "this row has more cells than there are headings",
        "put an answer that has commas in quotes, and give every column a heading";
    WhichPuzzle =>
        "nothing says which puzzle these answers are to";
    RowWithoutId =>
        "this row has no puzzle id";
    UnknownId { id } =>
        "the key has no puzzle `{id}`",
        "copy the id from the worksheet; if a spreadsheet made a date of it, format the column as text";
    IdTwice { id } =>
        "two puzzles have the id `{id}`",
        "make each set with a seed of its own";
    NotAWorkbook { cause } =>
        "this is not a workbook that can be read: {cause}",
        "save it again as .xlsx or CSV, with no password";
    WhichSheet { sheets } =>
        "cannot tell which sheet is meant, among: {sheets}";
    UnknownEncoding { name } =>
        "no encoding is called `{name}`",
        "write one such as gbk, big5 or windows-1252";
    NotInEncoding { name } =>
        "this is neither Unicode nor {name} text";
    OutputIsInput { path } =>
        "{path} is one of this command's inputs, and would be lost",
        "write to another file";
    WrongEnding { path, endings } =>
        "{path} would not be what its name says",
        "end the name in one of: {endings}";
    NotSeconds =>
        "write a number of seconds, such as 10 or 0.5";
    NotASize =>
        "write a size such as 500M or 4G";
    NotAShare { share } =>
        "{share} is not a share",
        "write a number from 0 to 1, such as 0.2";
    NotAShape { text } =>
        "`{text}` is not a shape",
        "a shape is the 16 hexadecimal digits of a row's `metadata.shape`";
    NoSuchLevel { most } =>
        "the levels run from 1 to {most}",
        "write one, such as 3, or a range, such as 3..5";
    TravellersOutOfRange { most } =>
        "new puzzles have from 2 to {most} travellers",
        "for more, take them from a family of puzzles";
    UnknownInOrder { name } =>
        "`{name}` in the order of loads is not a traveller",
        "write names as the puzzle has them, with semicolons between loads: farmer goat; farmer wolf";
    OrderWithoutRower { load } =>
        "the load `{load}` in the order has no one who can row",
        "name the rower too";
    HeuristicTellsApart =>
        "the heuristic names a single member, but members are counted by kind",
        "use the kind's name, or do not count by kind";
    GraphWantsByKind { most } =>
        "the graph has more than {most} states",
        "count alike members together, or choose a smaller size";
    GraphTooLarge { most } =>
        "the graph has more than {most} states",
        "choose a smaller size";
    MatrixTooLarge { most } =>
        "a matrix may have at most {most} states",
        "use JSON, count by kind, or choose a smaller size";
    TraceWantsByKind { steps, loads } =>
        "the trace has more than {steps} steps or {loads} loads",
        "count alike members together, or choose a smaller size";
    TraceTooLong { steps, loads } =>
        "the trace has more than {steps} steps or {loads} loads",
        "choose a smaller size, or another strategy";
    TooLongToDraw { most } =>
        "a picture may have at most {most} crossings",
        "choose a smaller size, or another format";
    OptionsClash { a, b } =>
        "{a} cannot be used with {b}",
        "leave one of them out";
    NotThisGame =>
        "those crossings are not from this puzzle",
        "start again";
    NotInTheForm =>
        "the form cannot change that",
        "change it in the editor";
    NoneGenerated =>
        "no puzzle came of that try",
        "try again";
}
