//! Every way in which input can be wrong, as data. Each language words them in its `mistakes.rs`.

use std::fmt::Display;

use super::error::Mistake;
use super::number::Number;
use super::text::quoted;

/// Something that can fill a field of type `T`.
pub(crate) trait Fills<T> {
    fn fill(self) -> T;
}

/// Users' text is made harmless and cut short as soon as it is kept.
impl<D: Display> Fills<String> for D {
    fn fill(self) -> String {
        quoted(&self.to_string())
    }
}

impl<N: TryInto<u64>> Fills<u64> for N {
    fn fill(self) -> u64 {
        self.try_into().unwrap_or(u64::MAX)
    }
}

impl Fills<Number> for Number {
    fn fill(self) -> Self {
        self
    }
}

impl Fills<f64> for f64 {
    fn fill(self) -> Self {
        self
    }
}

/// Each entry becomes a variant of [`Problem`], and a function that makes a [`Mistake`] of it.
macro_rules! problems {
    ($($(#[$doc:meta])* $function:ident => $variant:ident $({ $($field:ident: $type:ty),* })?;)*) => {
        /// What is wrong with the input. Text from the input is cut to 200 characters.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "each variant's description names its fields")]
        pub enum Problem {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
        }

        $(
            #[cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code))]
            pub(crate) fn $function($($($field: impl Fills<$type>),*)?) -> Mistake {
                Problem::$variant $({ $($field: $field.fill()),* })?.into()
            }
        )*
    };
}

problems! {
    // The file and its TOML.
    /// The puzzle file is larger than `megabytes` MB.
    file_too_large => FileTooLarge { megabytes: u64 };
    /// This is not UTF-8 text.
    not_unicode => NotUnicode;
    /// This is not TOML: `cause`.
    not_toml => NotToml { cause: String };
    /// This is a Markdown fence, not TOML.
    code_fence => CodeFence;
    /// This line ends with a carriage return alone, which TOML does not read.
    lone_carriage_return => LoneCarriageReturn;
    /// `sign` is a curly quote, which TOML does not read.
    curly_quote => CurlyQuote { sign: String };
    /// `sign` is a full-width sign, such as a Chinese comma, which TOML does not read.
    full_width => FullWidth { sign: String, plain: String };
    /// This is a full-width or no-break space, which TOML does not read.
    odd_space => OddSpace;
    /// `word` needs quotes: a bare TOML key has only ASCII letters and digits.
    needs_quotes => NeedsQuotes { word: String };
    /// Unknown key `key`.
    unknown_key => UnknownKey { key: String, near: String, known: String };
    /// `key` has ended up inside `table`.
    key_below_header => KeyBelowHeader { key: String, table: String };
    /// The key `key` is given twice.
    key_twice => KeyTwice { key: String };
    /// `key` is missing.
    missing_key => MissingKey { key: String, example: String };
    /// `key` is not written in a form that fits it.
    wrong_form => WrongForm { key: String, example: String };
    /// `key` needs text here.
    not_text => NotText { key: String };
    /// `key` needs a number or an expression here.
    not_an_expression => NotAnExpression { key: String };
    /// `code` is not a language code.
    unknown_language => UnknownLanguage { code: String };

    // Names.
    /// A name cannot be empty.
    empty_name => EmptyName;
    /// `name` is a reserved word.
    reserved => Reserved { name: String, all: String };
    /// The name `name` is defined twice.
    name_twice => NameTwice { name: String };
    /// The name `name` is defined twice.
    kind_twice => KindTwice { name: String };
    /// Unknown name `name`.
    unknown_name => UnknownName { name: String, near: String };
    /// Unknown key `key`, which is like none of `known`.
    unlisted_key => UnlistedKey { key: String, known: String };
    /// Unknown name `name`, which is like none of `known`.
    unlisted_name => UnlistedName { name: String, known: String };
    /// Unknown place `name`, which is like none of `known`.
    unlisted_place => UnlistedPlace { name: String, known: String };
    /// The puzzle has no param `name`, nor one like it.
    unlisted_param => UnlistedParam { name: String, known: String };
    /// The value `word` is text, and has no quotes.
    bare_text => BareText { word: String };
    /// Unknown name `name`.
    undefined_name => UndefinedName { name: String };
    /// `name` fits several names that differ only in letter case.
    ambiguous_name => AmbiguousName { name: String, near: String };
    /// Unknown name `name`.
    needs_spaces => NeedsSpaces { name: String };
    /// Unknown name `name`.
    needs_backticks => NeedsBackticks { name: String, whole: String };
    /// The puzzle has no param `name` to set.
    unknown_param => UnknownParam { name: String, near: String, known: String };
    /// The puzzle has no param `name` to set.
    no_params => NoParams { name: String };
    /// The param `name` is made from itself, or through too long a chain.
    param_loop => ParamLoop { name: String };
    /// Unknown place `name`.
    unknown_place => UnknownPlace { name: String, near: String, known: String };
    /// `name` is not a kind, a group or a member.
    not_a_traveller => NotATraveller { name: String };

    // Numbers, travellers, places and the boat.
    /// `text` is not a number.
    not_a_number => NotANumber { text: String };
    /// This number could overflow.
    overflow => Overflow;
    /// `key` is negative: `number`.
    negative => Negative { key: String, number: Number };
    /// `key` is `number`, which is not whole.
    not_whole => NotWhole { key: String, number: Number };
    /// `key` lists `found` values, but the kind's count is `count`.
    wrong_length => WrongLength { key: String, found: u64, count: u64 };
    /// This makes `count` travellers.
    too_many_travellers => TooManyTravellers { count: u64, most: u64 };
    /// `name` has no `key`, though another kind has.
    measure_missing => MeasureMissing { name: String, key: String };
    /// Nothing uses these weights.
    weights_unused => WeightsUnused;
    /// The boat has a `max_weight`, but no one has a weight.
    limit_without_weights => LimitWithoutWeights;
    /// `name` starts at `second` and has no goal.
    goal_needed => GoalNeeded { name: String, first: String, second: String };
    /// `places` lists `count`.
    place_count => PlaceCount { count: u64, most: u64 };
    /// With more than two places, the puzzle must give its `routes`.
    routes_needed => RoutesNeeded;
    /// A route is a pair of two different places.
    wrong_route => WrongRoute { a: String, b: String };
    /// The boat has neither `seats` nor `max_weight`.
    boat_without_limit => BoatWithoutLimit;
    /// `rowers` is empty, so the boat could never move.
    no_rowers => NoRowers;
    /// This cost could be negative: its terms allow as little as `least`.
    negative_cost => NegativeCost { least: Number };
    /// Too many counters.
    too_many_counters => TooManyCounters { most: u64 };
    /// The counter starts at `start`, above its `max` of `max`.
    counter_start => CounterStart { start: u64, max: u64 };

    // Expressions.
    /// This `open` is never closed.
    unclosed => Unclosed { open: String, close: String };
    /// This `sign` closes nothing.
    unopened => Unopened { sign: String };
    /// `sign` is not an operator.
    wrong_sign => WrongSign { sign: String, right: String };
    /// `sign` means nothing in an expression.
    stray_sign => StraySign { sign: String };
    /// An operator is missing before `found`.
    missing_operator => MissingOperator { found: String };
    /// A name or a number is missing before `found`.
    missing_operand => MissingOperand { found: String };
    /// The expression ends too early.
    ends_early => EndsEarly;
    /// `not` cannot stand inside arithmetic or a comparison.
    misplaced_not => MisplacedNot;
    /// This expression is nested more than `most` deep.
    too_deep => TooDeep { most: u64 };
    /// A rule may have at most `most` index variables.
    too_many_variables => TooManyVariables { most: u64 };
    /// Unknown name `name`: only a rule has index variables.
    variable_outside_rule => VariableOutsideRule { name: String };
    /// `name` is not a param, and only params can stand in a number.
    not_a_param => NotAParam { name: String };
    /// `name` is not a kind, so it takes no index.
    not_a_kind => NotAKind { name: String };
    /// `name` has no `count`, so it takes no index.
    not_numbered => NotNumbered { name: String };
    /// There is no member `index` of `name`.
    no_such_member => NoSuchMember { name: String, index: Number, count: u64 };
    /// This index with `%` can be 0, but members count from 1.
    index_can_be_zero => IndexCanBeZero { name: String, count: u64 };
    /// `name` is not a scene.
    unknown_scene => UnknownScene { name: String, known: String };
    /// `name` is followed by a bracket, but is no function.
    unknown_function => UnknownFunction { name: String };
    /// `name` needs two values or more.
    too_few_arguments => TooFewArguments { name: String };
    /// An `if` has no `else`.
    if_without_else => IfWithoutElse;
    /// `in` is not followed by a list.
    in_without_list => InWithoutList;
    /// `name` is a list, and stands without an index.
    list_without_index => ListWithoutIndex { name: String };
    /// The index of the list `name` may not be a whole number.
    list_index_not_whole => ListIndexNotWhole { name: String };
    /// The index of the list `name` can be `index`, which is outside 1 to `length`.
    past_the_list => PastTheList { name: String, index: String, length: String };
    /// The place `name` is asked of where only a rule, a cost or a counter may.
    place_outside_rule => PlaceOutsideRule { name: String };
    /// What follows the place `name` is nothing that can be at a place.
    not_at_a_place => NotAtAPlace { name: String };
    /// The right side of `sign` is not a constant.
    divisor_varies => DivisorVaries { sign: String };
    /// The right side of `sign` is zero or less.
    divisor_not_positive => DivisorNotPositive { sign: String };
    /// Dividing by `by` gives a decimal that never ends.
    inexact_division => InexactDivision { by: String };
    /// `word` needs a place.
    route_needs_place => RouteNeedsPlace { word: String, place: String };
    /// `word`.` speaks of a crossing, so it has no value on land.
    route_on_land => RouteOnLand { word: String };

    // Calls.
    /// The engine `engine` does not apply to this puzzle.
    engine_does_not_apply => EngineDoesNotApply { engine: String };
    /// `word` is not one of the choices.
    unknown_choice => UnknownChoice { word: String, known: String };
    /// The format `format` is for puzzles with two places.
    needs_two_places => NeedsTwoPlaces { format: String };
    /// There is no file or built-in puzzle `name`.
    unknown_puzzle => UnknownPuzzle { name: String, near: String };
    /// There is no file or built-in puzzle `name`.
    no_such_puzzle => NoSuchPuzzle { name: String };
    /// Cannot read `path`: `cause`.
    cannot_read => CannotRead { path: String, cause: String };
    /// Cannot write `path`: `cause`.
    cannot_write => CannotWrite { path: String, cause: String };
    /// Cannot read the setting `text`.
    wrong_setting => WrongSetting { text: String };
    /// `text` is not a range of whole numbers.
    wrong_range => WrongRange { text: String };
    /// That is more than `most` combinations.
    too_many_rows => TooManyRows { most: u64 };
    /// The answer is larger than `megabytes` MB.
    answer_too_large => AnswerTooLarge { megabytes: u64 };
    /// The puzzle and the answer cannot both come from standard input.
    one_standard_input => OneStandardInput;
    /// This row is larger than `megabytes` MB.
    row_too_large => RowTooLarge { megabytes: u64 };
    /// This line is not a JSON object: `cause`.
    not_a_row => NotARow { cause: String };
    /// This row has no `metadata.puzzle`.
    row_without_puzzle => RowWithoutPuzzle;
    /// This row has no `field`, or it is null.
    row_without_response => RowWithoutResponse { field: String };
    /// This response has no known shape.
    unknown_response => UnknownResponse;
    /// States have no bits here.
    no_bits => NoBits;
    /// A page has lines for `most` crossings.
    too_long_for_paper => TooLongForPaper { most: u64 };
    /// The file has no row.
    no_rows => NoRows;
    /// A quote in row `row` of a CSV file is never closed.
    unclosed_quote => UnclosedQuote { row: u64 };
    /// None of `headings` is that of the answers.
    no_answer_column => NoAnswerColumn { headings: String };
    /// Each of `headings` may be that of the answers.
    several_answer_columns => SeveralAnswerColumns { headings: String };
    /// None of `headings` is that of the puzzles' ids.
    no_id_column => NoIdColumn { headings: String };
    /// A row has more cells than there are headings.
    too_many_cells => TooManyCells;
    /// Nothing says which puzzle the answers are to.
    which_puzzle => WhichPuzzle;
    /// A row does not say which puzzle it is.
    row_without_id => RowWithoutId;
    /// The key has no puzzle `id`.
    unknown_id => UnknownId { id: String };
    /// Two puzzles have the id `id`.
    id_twice => IdTwice { id: String };
    /// A workbook cannot be read, for `cause`.
    not_a_workbook => NotAWorkbook { cause: String };
    /// It is not known which of `sheets` is meant.
    which_sheet => WhichSheet { sheets: String };
    /// No encoding is called `name`.
    unknown_encoding => UnknownEncoding { name: String };
    /// The text is neither Unicode nor in the encoding `name`.
    not_in_encoding => NotInEncoding { name: String };
    /// `path` is both read and to be written.
    output_is_input => OutputIsInput { path: String };
    /// The command cannot write what the name `path` promises, but can write `endings`.
    wrong_ending => WrongEnding { path: String, endings: String };
    /// That is no length of time.
    not_seconds => NotSeconds;
    /// That is no amount of memory.
    not_a_size => NotASize;
    /// `share` is not a share.
    not_a_share => NotAShare { share: f64 };
    /// `text` is not a shape.
    not_a_shape => NotAShape { text: String };
    /// Levels run from 1 to `most`.
    no_such_level => NoSuchLevel { most: u64 };
    /// New puzzles have from 2 to `most` travellers.
    travellers_out_of_range => TravellersOutOfRange { most: u64 };
    /// `name` in the order of loads is not a traveller.
    unknown_in_order => UnknownInOrder { name: String };
    /// The load `load` in the order has no one who can row.
    order_without_rower => OrderWithoutRower { load: String };
    /// The heuristic names a single member, but members are counted by kind.
    heuristic_tells_apart => HeuristicTellsApart;
    /// The graph has more than `most` states.
    graph_wants_by_kind => GraphWantsByKind { most: u64 };
    /// The graph has more than `most` states.
    graph_too_large => GraphTooLarge { most: u64 };
    /// A matrix may have at most `most` states.
    matrix_too_large => MatrixTooLarge { most: u64 };
    /// The trace has more than `steps` steps or `loads` loads.
    trace_wants_by_kind => TraceWantsByKind { steps: u64, loads: u64 };
    /// The trace has more than `steps` steps or `loads` loads.
    trace_too_long => TraceTooLong { steps: u64, loads: u64 };
    /// A picture may have at most `most` crossings.
    too_long_to_draw => TooLongToDraw { most: u64 };
    /// `a` cannot be used with `b`.
    options_clash => OptionsClash { a: String, b: String };
    /// Those crossings are not from this puzzle.
    not_this_game => NotThisGame;
    /// The text has no such part for the form to change.
    not_in_the_form => NotInTheForm;
    /// No puzzle came of that try.
    none_generated => NoneGenerated;
}
