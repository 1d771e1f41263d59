//! The Chinese of [`crate::present::words::quantities`].

say! {
    plus_if(so_far, amount, who) => "{so_far}，{who}同行时另加 {amount}";
    plus_each(so_far, amount, label) => "{so_far}，同行的{label}每个另加 {amount}";
    streak(who) => "{who}每走一趟，它就加 1；哪一趟没有{who}，它就回到 0";
    cycle(highest) => "每走一趟它就加 1，但已经是 {highest} 时就回到 0";
}
