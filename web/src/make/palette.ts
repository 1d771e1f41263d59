import type { Lang } from "../library/requests";

export interface Figure extends Record<Lang, string> {
  icon: string;
  /** Whether it can row, unless the user says otherwise. */
  rows: boolean;
}

const person = (icon: string, en: string, zh: string): Figure => ({ icon, en, zh, rows: true });
const cargo = (icon: string, en: string, zh: string): Figure => ({ icon, en, zh, rows: false });

export const PALETTE: Figure[] = [
  person("👨‍🌾", "farmer", "农夫"),
  person("👨", "father", "爸爸"),
  person("👩", "mother", "妈妈"),
  person("👦", "boy", "男孩"),
  person("👧", "girl", "女孩"),
  person("👮", "officer", "警察"),
  person("🥷", "thief", "小偷"),
  person("🧙", "wizard", "巫师"),
  person("👹", "ogre", "妖怪"),
  person("🤖", "robot", "机器人"),
  cargo("🐺", "wolf", "狼"),
  cargo("🐐", "goat", "羊"),
  cargo("🦊", "fox", "狐狸"),
  cargo("🐔", "hen", "鸡"),
  cargo("🐶", "dog", "狗"),
  cargo("🐱", "cat", "猫"),
  cargo("🐭", "mouse", "老鼠"),
  cargo("🐯", "tiger", "老虎"),
  cargo("🐰", "rabbit", "兔子"),
  cargo("🥬", "cabbage", "白菜"),
  cargo("🌽", "corn", "玉米"),
  cargo("🧀", "cheese", "奶酪"),
];
