//! The English of [`crate::present::words::formulas`].

say! {
    there() => "there";
    is_at(who, at) => "{who} is {at}";
    is_not_at(who, at) => "{who} is not {at}";
    some_at(label, at) => "some {label} is {at}";
    none_at(label, at) => "no {label} is {at}";
    leaves(vehicle, place) => "{vehicle} leaves from {place}";
    does_not_leave(vehicle, place) => "{vehicle} does not leave from {place}";
    reaches(vehicle, place) => "{vehicle} is bound for {place}";
    does_not_reach(vehicle, place) => "{vehicle} is not bound for {place}";
    clause_and() => " and ";
    clause_or() => " or ";
    less(left, right) => "{left} is less than {right}";
    at_most(left, right) => "{left} is at most {right}";
    greater(left, right) => "{left} is more than {right}";
    at_least(left, right) => "{left} is at least {right}";
    equal(left, right) => "{left} equals {right}";
    unequal(left, right) => "{left} is not {right}";
    one_of(value, list) => "{value} is {list}";
    none_of(value, list) => "{value} is not {list}";
    number_of(many, at) => "the number of {many} {at}";
    everyone(at) => "the number of travellers {at}";
    weight(at) => "the total weight {at}";
    slowest(at) => "the time of the slowest {at}";
    negative(value) => "minus {value}";
    plus(left, right) => "{left} plus {right}";
    minus(left, right) => "{left} minus {right}";
    times(left, right) => "{left} times {right}";
    remainder(value, by) => "the remainder of {value} divided by {by}";
    quotient(value, by) => "{value} divided by {by}, rounded down";
    least_of(list) => "the least of {list}";
    most_of(list) => "the greatest of {list}";
    magnitude(value) => "the absolute value of {value}";
    provided(then, condition, otherwise) => "{then} if {condition}, and otherwise {otherwise}";
    item_of(index, list) => "item number {index} of the list {list}";
}
