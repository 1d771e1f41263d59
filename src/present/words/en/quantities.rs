//! The English of [`crate::present::words::quantities`].

say! {
    plus_if(so_far, amount, who) => "{so_far}, plus {amount} if {who} travels";
    plus_each(so_far, amount, label) => "{so_far}, plus {amount} for each {label} that travels";
    streak(who) =>
        "it goes up by 1 with each crossing that {who} makes, and back to 0 with any other";
    cycle(highest) => "it goes up by 1 with each crossing, except that from {highest} it goes back to 0";
}
