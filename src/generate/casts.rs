//! Who new puzzles are about.

/// What a role is, which settles what it can do and whom it threatens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sort {
    /// A grown person who can row and keep order.
    Keeper,
    /// A young person, in the care of the cast's first keeper.
    Ward,
    /// A grown person who only comes along.
    Guest,
    /// A person who is up to no good.
    Rogue,
    /// An animal that eats others.
    Hunter,
    /// An animal that eats plants.
    Prey,
    Food,
    /// Something precious that breaks.
    Treasure,
}

use Sort::{Food, Guest, Hunter, Keeper, Prey, Rogue, Treasure, Ward};

impl Sort {
    pub fn is_person(self) -> bool {
        matches!(self, Keeper | Ward | Guest | Rogue)
    }

    pub fn is_animal(self) -> bool {
        matches!(self, Hunter | Prey)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Role {
    pub sort: Sort,
    /// Also the English label.
    pub name: &'static str,
    /// The Chinese label.
    pub zh: &'static str,
    pub icon: &'static str,
    /// About what one weighs.
    pub kg: u32,
}

const fn role(
    sort: Sort,
    name: &'static str,
    zh: &'static str,
    icon: &'static str,
    kg: u32,
) -> Role {
    Role {
        sort,
        name,
        zh,
        icon,
        kg,
    }
}

pub(super) struct Cast {
    pub title_en: &'static str,
    pub title_zh: &'static str,
    pub roles: [Role; 15],
}

#[rustfmt::skip]
pub(super) const CASTS: &[Cast] = &[
    Cast { title_en: "Off to the fair", title_zh: "赶庙会", roles: [
        role(Keeper, "shepherd", "牧羊人", "🧑‍🌾", 70), role(Keeper, "miller", "磨坊主", "👴", 70),
        role(Keeper, "baker", "面包师", "👩‍🍳", 70), role(Keeper, "smith", "铁匠", "⚒️", 70),
        role(Ward, "helper", "帮工", "🧒", 35),
        role(Guest, "weaver", "织工", "🧶", 65), role(Guest, "piper", "吹笛人", "🪈", 65),
        role(Rogue, "thief", "小偷", "🦹", 75), role(Rogue, "swindler", "骗子", "🥸", 75),
        role(Hunter, "wolf", "狼", "🐺", 45), role(Hunter, "fox", "狐狸", "🦊", 10),
        role(Prey, "goat", "山羊", "🐐", 30), role(Prey, "goose", "鹅", "🪿", 5),
        role(Food, "cabbage", "白菜", "🥬", 5),
        role(Treasure, "jar", "陶罐", "🏺", 15),
    ] },
    Cast { title_en: "The royal progress", title_zh: "王室出巡", roles: [
        role(Keeper, "knight", "骑士", "🏇", 70), role(Keeper, "queen", "女王", "👸", 70),
        role(Keeper, "wizard", "巫师", "🧙", 70), role(Keeper, "archer", "弓箭手", "🏹", 70),
        role(Ward, "squire", "侍从", "🧑", 35),
        role(Guest, "jester", "弄臣", "🃏", 65), role(Guest, "bard", "诗人", "🪕", 65),
        role(Rogue, "spy", "密探", "🕵️", 75), role(Rogue, "outlaw", "匪徒", "🗡️", 75),
        role(Hunter, "dragon", "龙", "🐉", 95), role(Hunter, "hound", "猎狗", "🐕", 25),
        role(Prey, "lamb", "羊羔", "🐑", 15), role(Prey, "swan", "天鹅", "🦢", 10),
        role(Food, "cake", "蛋糕", "🎂", 5),
        role(Treasure, "throne", "宝座", "🪑", 45),
    ] },
    Cast { title_en: "The circus moves on", title_zh: "马戏团转场", roles: [
        role(Keeper, "juggler", "杂耍师", "🤹", 70), role(Keeper, "clown", "小丑", "🤡", 70),
        role(Keeper, "acrobat", "杂技演员", "🤸", 70), role(Keeper, "tamer", "驯兽师", "🎩", 70),
        role(Ward, "apprentice", "学徒", "🧒", 35),
        role(Guest, "magician", "魔术师", "🪄", 65), role(Guest, "drummer", "鼓手", "🥁", 65),
        role(Rogue, "pickpocket", "扒手", "🦹", 75), role(Rogue, "bully", "恶霸", "😠", 75),
        role(Hunter, "lion", "狮子", "🦁", 95), role(Hunter, "bear", "熊", "🐻", 90),
        role(Prey, "pony", "小马", "🐴", 70), role(Prey, "monkey", "猴子", "🐒", 10),
        role(Food, "melon", "西瓜", "🍉", 10),
        role(Treasure, "mirror", "镜子", "🪞", 20),
    ] },
    Cast { title_en: "Ashore with the treasure", title_zh: "运宝上岸", roles: [
        role(Keeper, "captain", "船长", "🧑‍✈️", 70), role(Keeper, "sailor", "水手", "⚓", 70),
        role(Keeper, "diver", "潜水员", "🤿", 70), role(Keeper, "navigator", "领航员", "🧭", 70),
        role(Ward, "cadet", "见习生", "🧑‍🎓", 35),
        role(Guest, "merchant", "商人", "💰", 65), role(Guest, "doctor", "医生", "🧑‍⚕️", 65),
        role(Rogue, "pirate", "海盗", "🏴‍☠️", 75), role(Rogue, "smuggler", "走私贩", "📦", 75),
        role(Hunter, "crocodile", "鳄鱼", "🐊", 80), role(Hunter, "python", "蟒蛇", "🐍", 30),
        role(Prey, "parrot", "鹦鹉", "🦜", 5), role(Prey, "pig", "猪", "🐖", 50),
        role(Food, "pineapple", "菠萝", "🍍", 5),
        role(Treasure, "chest", "宝箱", "🧰", 50),
    ] },
    Cast { title_en: "Through the jungle", title_zh: "穿越丛林", roles: [
        role(Keeper, "guide", "向导", "🧭", 70), role(Keeper, "ranger", "护林员", "🤠", 70),
        role(Keeper, "vet", "兽医", "🩺", 70), role(Keeper, "porter", "挑夫", "🎒", 70),
        role(Ward, "student", "学生", "🧑‍🎓", 35),
        role(Guest, "tourist", "游客", "📷", 65), role(Guest, "painter", "画家", "🎨", 65),
        role(Rogue, "poacher", "偷猎者", "🥷", 75), role(Rogue, "looter", "盗墓贼", "⛏️", 75),
        role(Hunter, "leopard", "豹子", "🐆", 55), role(Hunter, "snake", "蛇", "🐍", 15),
        role(Prey, "tapir", "貘", "🐗", 85), role(Prey, "peacock", "孔雀", "🦚", 5),
        role(Food, "pumpkin", "南瓜", "🎃", 10),
        role(Treasure, "statue", "雕像", "🗿", 60),
    ] },
    Cast { title_en: "The road to the temple", title_zh: "进山朝圣", roles: [
        role(Keeper, "master", "师父", "🧘", 70), role(Keeper, "fisherman", "渔夫", "🎣", 70),
        role(Keeper, "woodcutter", "樵夫", "🪓", 70), role(Keeper, "hunter", "猎人", "🏹", 70),
        role(Ward, "disciple", "徒弟", "🧑", 35),
        role(Guest, "scholar", "书生", "📚", 65), role(Guest, "pedlar", "货郎", "🧺", 65),
        role(Rogue, "bandit", "强盗", "🗡️", 75), role(Rogue, "gambler", "赌徒", "🎲", 75),
        role(Hunter, "tiger", "老虎", "🐅", 95), role(Hunter, "jackal", "豺狼", "🐺", 15),
        role(Prey, "rabbit", "兔子", "🐇", 5), role(Prey, "donkey", "毛驴", "🫏", 80),
        role(Food, "radish", "萝卜", "🥕", 5),
        role(Treasure, "vase", "花瓶", "🏺", 10),
    ] },
    Cast { title_en: "The school outing", title_zh: "学校郊游", roles: [
        role(Keeper, "teacher", "老师", "🧑‍🏫", 70), role(Keeper, "coach", "教练", "🏅", 70),
        role(Keeper, "nurse", "护士", "🩺", 70), role(Keeper, "gardener", "园丁", "🌱", 70),
        role(Ward, "pupil", "学生", "🧒", 35),
        role(Guest, "cook", "厨师", "🧑‍🍳", 65), role(Guest, "reporter", "记者", "📰", 65),
        role(Rogue, "prankster", "捣蛋鬼", "😈", 75), role(Rogue, "burglar", "窃贼", "🦹", 75),
        role(Hunter, "dog", "狗", "🐕", 20), role(Hunter, "cat", "猫", "🐈", 5),
        role(Prey, "hamster", "仓鼠", "🐹", 5), role(Prey, "hen", "母鸡", "🐔", 5),
        role(Food, "pie", "馅饼", "🥧", 5),
        role(Treasure, "telescope", "望远镜", "🔭", 15),
    ] },
    Cast { title_en: "The canal on Mars", title_zh: "火星运河", roles: [
        role(Keeper, "engineer", "工程师", "🧑‍🔧", 70), role(Keeper, "pilot", "飞行员", "🧑‍🚀", 70),
        role(Keeper, "miner", "矿工", "⛏️", 70), role(Keeper, "commander", "指挥官", "🎖️", 70),
        role(Ward, "trainee", "实习生", "🧑", 35),
        role(Guest, "chemist", "化学家", "🧑‍🔬", 65), role(Guest, "botanist", "植物学家", "🌱", 65),
        role(Rogue, "stowaway", "偷渡客", "🥸", 75), role(Rogue, "raider", "劫匪", "🥷", 75),
        role(Hunter, "monster", "怪兽", "👾", 85), role(Hunter, "lizard", "蜥蜴", "🦎", 25),
        role(Prey, "duck", "鸭子", "🦆", 5), role(Prey, "calf", "小牛", "🐄", 60),
        role(Food, "potato", "土豆", "🥔", 5),
        role(Treasure, "computer", "计算机", "🖥️", 25),
    ] },
];
