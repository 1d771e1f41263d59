//! Who new puzzles are about.

#[derive(Clone, Copy, PartialEq)]
pub(super) struct CastMember {
    /// Also the English label.
    pub name: &'static str,
    /// The Chinese label.
    pub zh: &'static str,
    pub icon: &'static str,
}

const fn role(name: &'static str, zh: &'static str, icon: &'static str) -> CastMember {
    CastMember { name, zh, icon }
}

pub(super) struct Cast {
    pub title_en: &'static str,
    pub title_zh: &'static str,
    /// The first two make a pair, and the first [`LEADERS`] are the ones to row and to keep order.
    pub roles: [CastMember; 11],
}

pub(super) const LEADERS: usize = 4;

#[rustfmt::skip]
pub(super) const CASTS: &[Cast] = &[
    Cast { title_en: "Off to the fair", title_zh: "赶庙会", roles: [
        role("shepherd", "牧羊人", "🧑‍🌾"), role("helper", "帮工", "🧒"), role("miller", "磨坊主", "👴"), role("baker", "面包师", "👩‍🍳"),
        role("goose", "鹅", "🪿"), role("pig", "猪", "🐖"), role("dog", "狗", "🐕"), role("cat", "猫", "🐈"), role("hen", "母鸡", "🐔"),
        role("ram", "公羊", "🐏"), role("duck", "鸭子", "🦆")] },
    Cast { title_en: "The royal progress", title_zh: "王室出巡", roles: [
        role("knight", "骑士", "🏇"), role("squire", "侍从", "🧑"), role("queen", "女王", "👸"), role("wizard", "巫师", "🧙"),
        role("jester", "弄臣", "🃏"), role("spy", "密探", "🕵️"), role("archer", "弓箭手", "🏹"), role("bard", "诗人", "🪕"),
        role("cook", "厨师", "🧑‍🍳"), role("dragon", "龙", "🐉"), role("troll", "巨魔", "👹")] },
    Cast { title_en: "The circus moves on", title_zh: "马戏团转场", roles: [
        role("juggler", "杂耍师", "🤹"), role("apprentice", "学徒", "🧒"), role("clown", "小丑", "🤡"), role("acrobat", "杂技演员", "🤸"),
        role("lion", "狮子", "🦁"), role("bear", "熊", "🐻"), role("seal", "海豹", "🦭"), role("pony", "小马", "🐴"),
        role("monkey", "猴子", "🐒"), role("poodle", "卷毛狗", "🐩"), role("dove", "鸽子", "🕊️")] },
    Cast { title_en: "Ashore with the treasure", title_zh: "运宝上岸", roles: [
        role("captain", "船长", "🧑‍✈️"), role("cadet", "见习生", "🧑‍🎓"), role("sailor", "水手", "⚓"), role("pirate", "海盗", "🏴‍☠️"),
        role("merchant", "商人", "💰"), role("smuggler", "走私贩", "📦"), role("doctor", "医生", "🧑‍⚕️"), role("diver", "潜水员", "🤿"),
        role("parrot", "鹦鹉", "🦜"), role("rat", "老鼠", "🐀"), role("turtle", "海龟", "🐢")] },
    Cast { title_en: "Through the jungle", title_zh: "穿越丛林", roles: [
        role("guide", "向导", "🧭"), role("tourist", "游客", "📷"), role("ranger", "护林员", "🤠"), role("vet", "兽医", "🩺"),
        role("poacher", "偷猎者", "🥷"), role("leopard", "豹子", "🐆"), role("gorilla", "大猩猩", "🦍"), role("snake", "蛇", "🐍"),
        role("frog", "青蛙", "🐸"), role("sloth", "树懒", "🦥"), role("peacock", "孔雀", "🦚")] },
    Cast { title_en: "The road to the temple", title_zh: "进山朝圣", roles: [
        role("master", "师父", "🧘"), role("disciple", "徒弟", "🧑"), role("scholar", "书生", "📚"), role("fisherman", "渔夫", "🎣"),
        role("bandit", "强盗", "🗡️"), role("pedlar", "货郎", "🧺"), role("tiger", "老虎", "🐅"), role("fox", "狐狸", "🦊"),
        role("rabbit", "兔子", "🐇"), role("panda", "熊猫", "🐼"), role("horse", "马", "🐎")] },
    Cast { title_en: "The band on tour", title_zh: "乐队巡演", roles: [
        role("teacher", "老师", "🧑‍🏫"), role("pupil", "学生", "🧒"), role("manager", "经理", "💼"), role("conductor", "指挥", "🎼"),
        role("drummer", "鼓手", "🥁"), role("singer", "歌手", "🎤"), role("pianist", "钢琴家", "🎹"), role("critic", "评论家", "🧐"),
        role("dancer", "舞者", "💃"), role("fiddler", "提琴手", "🎻"), role("reporter", "记者", "📰")] },
    Cast { title_en: "The canal on Mars", title_zh: "火星运河", roles: [
        role("engineer", "工程师", "🧑‍🔧"), role("robot", "机器人", "🤖"), role("pilot", "飞行员", "🧑‍🚀"), role("chemist", "化学家", "🧑‍🔬"),
        role("alien", "外星人", "👽"), role("miner", "矿工", "⛏️"), role("botanist", "植物学家", "🌱"), role("stowaway", "偷渡客", "🥸"),
        role("monster", "怪兽", "👾"), role("hamster", "仓鼠", "🐹"), role("lizard", "蜥蜴", "🦎")] },
];
