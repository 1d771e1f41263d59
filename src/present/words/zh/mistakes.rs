//! What is wrong with the input, and what to write instead, in Chinese.

word_problems! {
    // The file and its TOML.
    FileTooLarge { megabytes } =>
        "谜题文件超过了 {megabytes} MB",
        "请用 `count` 和下标变量代替很长的列表";
    NotUnicode =>
        "这不是 UTF-8 文本",
        "请把文件另存为 UTF-8（记事本：另存为 → 编码）";
    NotToml { cause } =>
        "这里不符合 TOML 的写法",
        "请写成 `键 = 值`，文字放在英文双引号里，列表各项用英文逗号隔开";
    CodeFence =>
        "这是 Markdown 的代码块标记，不是 TOML",
        "请删掉以三个反引号开头的行";
    LoneCarriageReturn =>
        "这一行只以回车符结尾，TOML 不认",
        "请把文件的换行符改为 LF 或 CRLF";
    CurlyQuote { sign } =>
        "{sign} 是中文引号，TOML 不认",
        "请改用英文引号：\"";
    FullWidth { sign, plain } =>
        "`{sign}` 是全角符号，TOML 不认",
        "请改用半角的 `{plain}`";
    OddSpace =>
        "这里是全角空格或不换行空格，TOML 不认",
        "请换成普通空格";
    NeedsQuotes { word } =>
        "`{word}` 要加引号：不加引号的键只能用英文字母和数字",
        "请写成 \"{word}\"";
    UnknownKey { key, near, known } =>
        "没有 `{key}` 这个键",
        "是不是想写 `{near}`？这里可用的键有：{known}";
    KeyBelowHeader { key, table } =>
        "`{key}` 被算进了 `{table}` 里",
        "[{table}] 这样的表头以下的内容都属于该表：请把 `{key}` 移到文件开头";
    KeyTwice { key } =>
        "键 `{key}` 写了两次",
        "请只保留一个";
    MissingKey { key, example } =>
        "缺少 `{key}`",
        "请补上，例如 {key} = {example}";
    WrongForm { key, example } =>
        "`{key}` 的写法不对",
        "请写成这样：{key} = {example}";
    NotText { key } =>
        "`{key}` 在这里应当是文字",
        "请把文字放在引号里";
    NotAnExpression { key } =>
        "`{key}` 在这里应当是数或表达式",
        "请写一个数，或带引号的表达式，如 \"n + 1\"";
    UnknownLanguage { code } =>
        "`{code}` 不是语言代码",
        "英文写 `en`，中文写 `zh`";

    // Names.
    EmptyName =>
        "名字不能为空",
        "请在引号里写上名字";
    Reserved { name, all } =>
        "`{name}` 是保留字",
        "请换个名字，想显示它可以用 `label`。保留字有：{all}";
    NameTwice { name } =>
        "名字 `{name}` 定义了两次",
        "请给其中一个改名";
    KindTwice { name } =>
        "名字 `{name}` 定义了两次",
        "同一种有好几个时，请写 {{ name = \"{name}\", count = 2 }}";
    UnknownName { name, near } =>
        "没有 `{name}` 这个名字",
        "是不是想写 `{near}`？如果不是，请把它加进 `travellers`、`groups` 或 `params`";
    UnlistedKey { key, known } =>
        "没有 `{key}` 这个键",
        "这里可用的键有：{known}";
    UnlistedName { name, known } =>
        "没有 `{name}` 这个名字",
        "这里可用的名字有：{known}";
    UnlistedPlace { name, known } =>
        "没有 `{name}` 这个地点",
        "可选的有：{known}";
    UnlistedParam { name, known } =>
        "这道题没有参数 `{name}`",
        "它的参数有：{known}";
    BareText { word } =>
        "`{word}` 缺少引号：TOML 里的文字都要放在引号里",
        "请写成 \"{word}\"";
    UndefinedName { name } =>
        "没有 `{name}` 这个名字",
        "请在 `params` 里定义它";
    AmbiguousName { name, near } =>
        "`{name}` 对得上好几个只差大小写的名字",
        "请按原样写其中一个，如 `{near}`";
    NeedsSpaces { name } =>
        "没有 `{name}` 这个名字",
        "`and`、`or`、`not` 的前后要加空格";
    NeedsBackticks { name, whole } =>
        "没有 `{name}` 这个名字",
        "带空格的名字要放在反引号里：`{whole}`";
    UnknownParam { name, near, known } =>
        "这道题没有参数 `{name}`",
        "是不是想写 `{near}`？它的参数有：{known}";
    NoParams { name } =>
        "这道题没有参数 `{name}`",
        "它没有任何参数；可以加上 params = {{ {name} = 3 }}，再用 \"{name}\" 代替数字";
    ParamLoop { name } =>
        "参数 `{name}` 依赖它自己，或者依赖链太长",
        "请直接给它一个数";
    UnknownPlace { name, near, known } =>
        "没有 `{name}` 这个地点",
        "是不是想写 `{near}`？可选的有：{known}";
    NotATraveller { name } =>
        "`{name}` 不是种类、群组或成员",
        "这里要列出过河者，如 \"farmer\" 或 \"monkey[1]\"";

    // Numbers, travellers, places and the boat.
    NotANumber { text } =>
        "`{text}` 不是数",
        "请写数字，如 3 或 0.5";
    Overflow =>
        "这个数可能溢出",
        "请用小一些的数或少一些的小数位：每个值最多 17 位数字";
    Negative { key, number } =>
        "`{key}` 是负数：{number}",
        "请写 0 或更大的数";
    NotWhole { key, number } =>
        "`{key}` 是 {number}，不是整数",
        "请写整数";
    WrongLength { key, found, count } =>
        "`{key}` 列了 {found} 个值，可这一种有 {count} 个成员",
        "请给每个成员各写一个值，或者不加方括号只写一个值";
    TooManyTravellers { count, most } =>
        "这样一共有 {count} 个过河者",
        "过河者（travellers）最多 {most} 个";
    MeasureMissing { name, key } =>
        "`{name}` 没有 `{key}`，别的种类却有",
        "请给每一种都写上：{{ name = \"{name}\", {key} = 0 }}";
    WeightsUnused =>
        "这些重量没有用到",
        "请给船加上 `max_weight`，或在规则、`cost` 里使用 `weight`，或者删掉它们";
    LimitWithoutWeights =>
        "船有 `max_weight`，可是谁都没有重量",
        "请给每一种都写上重量：{{ name = \"boy\", weight = 40 }}";
    GoalNeeded { name, first, second } =>
        "`{name}` 从 `{second}` 出发，却没写目的地",
        "要过河请加 goal = \"{first}\"，要留在原处请加 goal = \"{second}\"，无所谓请加 goal = \"any\"";
    PlaceCount { count, most } =>
        "`places` 列了 {count} 个地点",
        "请列出 2 到 {most} 个地点";
    RoutesNeeded =>
        "地点多于两个时必须写明航线 `routes`",
        "请加上 routes = \"line\"（相邻的相通）、routes = \"all\"，或逐对列出";
    WrongRoute { a, b } =>
        "一条航线是两个不同的地点",
        "请写 routes = \"line\"、routes = \"all\" 或 routes = [[\"{a}\", \"{b}\"]]";
    BoatWithoutLimit =>
        "船既没有 `seats` 也没有 `max_weight`",
        "请加上，例如 seats = 2";
    NoRowers =>
        "`rowers` 是空的，船永远开不了",
        "请列出会划船的人；删掉 `rowers` 则人人都能划";
    NegativeCost { least } =>
        "这个代价（cost）可能为负：按各项的范围，最小可到 {least}",
        "请让代价总是不小于 0，比如加一个常数";
    TooManyCounters { most } =>
        "计数器太多",
        "计数器（counters）最多 {most} 个";
    CounterStart { start, max } =>
        "计数器的初值 {start} 超过了 `max` {max}",
        "`start` 请写 0 到 {max} 之间的数";

    // Expressions.
    Unclosed { open, close } =>
        "这个 {open} 没有配对",
        "请补上 {close}";
    Unopened { sign } =>
        "这个 `{sign}` 没有对应的左括号",
        "请删掉它，或补上左括号";
    WrongSign { sign, right } =>
        "`{sign}` 不是运算符",
        "请写 `{right}`";
    StraySign { sign } =>
        "表达式里不能用 `{sign}`",
        "可用的是名字、数、+ - * %、比较符号和 and、or、not；含有其他符号的名字要放在反引号里";
    MissingOperator { found } =>
        "`{found}` 前面少了运算符",
        "请用 `and`、`or`、比较符号或 + - * % 把两边连起来";
    MissingOperand { found } =>
        "`{found}` 前面少了名字或数",
        "请补上，或者删掉 `{found}`";
    EndsEarly =>
        "表达式没有写完",
        "请以名字或数结尾，如 \"wolf and goat\"";
    MisplacedNot =>
        "`not` 不能直接写在算式或比较里",
        "请加上括号：(not goat)";
    TooDeep { most } =>
        "表达式嵌套超过了 {most} 层",
        "请把它展平，或拆成几条规则";
    TooManyVariables { most } =>
        "一条规则最多有 {most} 个下标变量",
        "请复用已有的变量，或在 `params` 里定义这个名字";
    VariableOutsideRule { name } =>
        "没有 `{name}` 这个名字：只有规则里才有下标变量",
        "请写成员的编号，或直接写种类名来计数";
    NotAParam { name } =>
        "`{name}` 不是参数，而数里只能用参数",
        "请写一个数，或在 `params` 里定义";
    NotAKind { name } =>
        "`{name}` 不是种类，不能带下标",
        "只有写了 `count` 的种类才能带下标";
    NotNumbered { name } =>
        "`{name}` 没有 `count`，不能带下标",
        "请直接写 `{name}`，或给它加上 `count`";
    NoSuchMember { name, index, count } =>
        "没有 {name}[{index}]",
        "成员从 1 开始编号，`{name}` 一共有 {count} 个";
    IndexCanBeZero { name, count } =>
        "这个带 `%` 的下标可能是 0，而成员从 1 开始编号",
        "要表示环上的下一个，请写 {name}[i % {count} + 1]";
    UnknownScene { name, known } =>
        "没有 `{name}` 这种场景",
        "可用的场景有 {known}";
    UnknownFunction { name } =>
        "`{name}` 不是函数",
        "可用的函数有 min、max 和 abs；乘法请写 `*`";
    TooFewArguments { name } =>
        "`{name}` 至少需要两个值",
        "请写成 {name}(a, b)";
    IfWithoutElse =>
        "这个 `if` 缺少 `else`",
        "请写成 `a if 条件 else b`";
    InWithoutList =>
        "`in` 后面需要一个列表",
        "请写成 `in [1, 4, 9]`";
    ListWithoutIndex { name } =>
        "`{name}` 是一个列表",
        "请指明第几项，例如 {name}[1]";
    ListIndexNotWhole { name } =>
        "`{name}` 的下标可能不是整数",
        "向下取整的除法请用 `//`";
    PastTheList { name, index, length } =>
        "`{name}` 的下标可能是 {index}，可是它只有第 1 到第 {length} 项",
        "请加长列表，或用 `+ 1`、`min`、`max` 把下标限制在范围内";
    PlaceOutsideRule { name } =>
        "这里不能用 `{name}.`",
        "只有规则、`cost` 和 `next` 能查看某个地点";
    NotAtAPlace { name } =>
        "`{name}.` 后面缺少要查看的对象",
        "请在后面写种类、分组、成员、`everyone`、`weight` 或 `slowest`";
    DivisorVaries { sign } =>
        "`{sign}` 的右边不是常数",
        "除数请用数字或参数";
    DivisorNotPositive { sign } =>
        "`{sign}` 的右边是零或负数",
        "除数必须大于 0";
    InexactDivision { by } =>
        "`/ {by}` 除不尽，得不到精确的小数",
        "向下取整请用 `// {by}`，或者把另一边乘以 {by}";
    RouteNeedsPlace { word, place } =>
        "`{word}` 后面要跟地点",
        "请写成这样：{word}.{place}";
    RouteOnLand { word } =>
        "`{word}.` 说的是一次渡河，在岸上没有意义",
        "只能用在 `cost`、`next` 或写了 at = \"boat\" 的规则里";

    // Calls.
    EngineDoesNotApply { engine } =>
        "引擎 `{engine}` 不适用于这道题",
        "不指定引擎，就会自动挑选合适的";
    UnknownChoice { word, known } =>
        "没有 `{word}` 这个选项",
        "可选的有：{known}";
    NeedsTwoPlaces { format } =>
        "`{format}` 格式只适用于两个地点的谜题",
        "请改用 `moves` 格式，或者不指定格式";
    UnknownPuzzle { name, near } =>
        "没有叫 `{name}` 的文件或内置谜题",
        "是不是想写 `{near}`？";
    NoSuchPuzzle { name } =>
        "没有叫 `{name}` 的文件或内置谜题",
        "请检查文件夹和扩展名（记事本可能会加上 .txt）";
    CannotRead { path, cause } =>
        "无法读取 {path}：{cause}";
    CannotWrite { path, cause } =>
        "无法写入 {path}：{cause}";
    WrongSetting { text } =>
        "看不懂设置 `{text}`",
        "请写成 名字=值，如 n=5";
    WrongRange { text } =>
        "`{text}` 不是整数范围",
        "请写成 下限..上限，如 2..8；两端都包括在内";
    TooManyRows { most } =>
        "组合超过了 {most} 个",
        "请缩小范围";
    AnswerTooLarge { megabytes } =>
        "答案超过了 {megabytes} MB",
        "请只保留方案本身";
    OneStandardInput =>
        "谜题和答案不能都来自标准输入",
        "请把其中一个存成文件";
    RowTooLarge { megabytes } =>
        "这一行超过了 {megabytes} MB",
        "请缩短其中的回答";
    NotARow { cause } =>
        "这一行不是 JSON 对象：{cause}",
        "请每行写一个完整的对象（JSON Lines），不要用 CSV 或一整个 JSON 列表";
    RowWithoutPuzzle =>
        "这一行没有 `metadata.puzzle`",
        "请保留 `generate` 写出的 `metadata` 对象，不要把它转成字符串";
    RowWithoutResponse { field } =>
        "这一行没有 `{field}`，或者它是 null",
        "请把回答放在这个键下，或指定别的键";
    UnknownResponse =>
        "看不懂这个回答的结构",
        "请给出文字、各船的列表、一条或多条对话消息，或接口返回的完整结果";
    NoBits =>
        "只有两个地点、且不按种类计数时，状态才能写成二进制位";
    TooLongForPaper { most } =>
        "一页纸最多写 {most} 趟，这道题需要更多",
        "请换一道小一些的题";
    NoRows =>
        "这个文件里一行也没有";
    UnclosedQuote { row } =>
        "第 {row} 行有一个引号没有配对",
        "请补上，或用表格软件重新保存";
    NoAnswerColumn { headings } =>
        "看不出哪一列是答案。现有的列：{headings}",
        "请把那一列的标题改为“答案”";
    SeveralAnswerColumns { headings } =>
        "不止一列像是答案：{headings}",
        "请只留一列，或给其余的改个标题";
    NoIdColumn { headings } =>
        "看不出哪一列是题号。现有的列：{headings}",
        "请把那一列的标题改为“题号”";
    TooManyCells =>
        "这一行的单元格比标题多",
        "带逗号的答案请放在引号里，每一列都要有标题";
    WhichPuzzle =>
        "不知道这些答案是哪道题的";
    RowWithoutId =>
        "这一行没有题号";
    UnknownId { id } =>
        "题目里没有题号 `{id}`",
        "请照抄卷面上的题号；如果它被表格软件变成了日期，请把这一列设为文本";
    IdTwice { id } =>
        "有两道题的题号都是 `{id}`",
        "每一套题请用不同的种子生成";
    NotAWorkbook { cause } =>
        "无法作为工作簿读取：{cause}",
        "请另存为 .xlsx 或 CSV，不要设密码";
    WhichSheet { sheets } =>
        "不知道该用哪一张工作表。现有：{sheets}";
    UnknownEncoding { name } =>
        "没有叫 `{name}` 的编码",
        "请写 gbk、big5 或 windows-1252 这样的名字";
    NotInEncoding { name } =>
        "这既不是 Unicode 文本，也不是 {name} 文本";
    OutputIsInput { path } =>
        "{path} 是这条命令的输入，写入会覆盖它",
        "请写到别的文件";
    WrongEnding { path, endings } =>
        "{path} 的扩展名和内容对不上",
        "请改用这些扩展名之一：{endings}";
    NotSeconds =>
        "请写秒数，如 10 或 0.5";
    NotASize =>
        "请写 500M 或 4G 这样的大小";
    NotAShare { share } =>
        "{share} 不是比例",
        "请写 0 到 1 之间的数，如 0.2";
    NotAShape { text } =>
        "`{text}` 不是形状",
        "形状是一行里 `metadata.shape` 的 16 位十六进制数";
    NoSuchLevel { most } =>
        "级别是 1 到 {most}",
        "请写一个级别，如 3，或一个范围，如 3..5";
    TravellersOutOfRange { most } =>
        "新题的过河者为 2 到 {most} 位",
        "要更多，请从一族题里取";
    UnknownInOrder { name } =>
        "渡法顺序里的 `{name}` 不是过河者的名字",
        "请用谜题里的名字，各船之间用分号隔开：农夫 羊; 农夫 狼";
    OrderWithoutRower { load } =>
        "渡法顺序里的 `{load}` 没有会划船的",
        "请把划船的也写上";
    HeuristicTellsApart =>
        "启发函数用到了单个成员，而现在只按种类计数",
        "请改用种类名，或者不要按种类计数";
    GraphWantsByKind { most } =>
        "状态图超过了 {most} 个状态",
        "请按种类计数，或缩小规模";
    GraphTooLarge { most } =>
        "状态图超过了 {most} 个状态",
        "请缩小规模";
    MatrixTooLarge { most } =>
        "邻接矩阵最多有 {most} 个状态",
        "请改用 JSON 或按种类计数，或缩小规模";
    TraceWantsByKind { steps, loads } =>
        "搜索过程超过了 {steps} 步或 {loads} 种渡法",
        "请按种类计数，或缩小规模";
    TraceTooLong { steps, loads } =>
        "搜索过程超过了 {steps} 步或 {loads} 种渡法",
        "请缩小规模，或换一种搜索策略";
    TooLongToDraw { most } =>
        "一张图最多画 {most} 次渡河",
        "请缩小规模，或换一种格式";
    OptionsClash { a, b } =>
        "{a} 不能和 {b} 一起用",
        "请去掉其中一个";
    NotThisGame =>
        "这些渡河不属于这道题",
        "请重新开始";
    NotInTheForm =>
        "这一处不能在表单里修改",
        "请在编辑器里修改";
    NoneGenerated =>
        "这一次没有生成谜题",
        "请再试一次";
}
