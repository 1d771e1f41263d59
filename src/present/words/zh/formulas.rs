//! The Chinese of [`crate::present::words::formulas`].

say! {
    there() => "在场";
    is_at(who, at) => "{who}{at}";
    is_not_at(who, at) => "{who}不{at}";
    some_at(label, at) => "有{label}{at}";
    none_at(label, at) => "没有{label}{at}";
    leaves(vehicle, place) => "{vehicle}从{place}出发";
    does_not_leave(vehicle, place) => "{vehicle}不从{place}出发";
    reaches(vehicle, place) => "{vehicle}前往{place}";
    does_not_reach(vehicle, place) => "{vehicle}不去{place}";
    clause_and() => "，并且";
    clause_or() => "，或者";
    less(left, right) => "{left}小于{right}";
    at_most(left, right) => "{left}不超过{right}";
    greater(left, right) => "{left}大于{right}";
    at_least(left, right) => "{left}不小于{right}";
    equal(left, right) => "{left}等于{right}";
    unequal(left, right) => "{left}不等于{right}";
    one_of(value, list) => "{value}是{list}";
    none_of(value, list) => "{value}不是{list}";
    number_of(many, at) => "{at}的{many}的数量";
    everyone(at) => "{at}的乘客总数";
    weight(at) => "{at}的总重量";
    slowest(at) => "{at}的最慢者的用时";
    negative(value) => "负{value}";
    plus(left, right) => "{left}加{right}";
    minus(left, right) => "{left}减{right}";
    times(left, right) => "{left}乘以{right}";
    remainder(value, by) => "{value}除以{by}的余数";
    quotient(value, by) => "{value}除以{by}并向下取整";
    least_of(list) => "{list}中的最小值";
    most_of(list) => "{list}中的最大值";
    magnitude(value) => "{value}的绝对值";
    provided(then, condition, otherwise) => "如下的值：若{condition}，取{then}；否则取{otherwise}";
    item_of(index, list) => "数列 {list} 的第{index}项";
}
