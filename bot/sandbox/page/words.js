// The page's own words. Everything inside the chats comes from the bot.

const WORDS = {
  en: {
    tagline: "playground",
    offline: "The playground has stopped. Start it again and this page will carry on.",
    limits: "Real limits",
    dark: "Dark",
    group: "Group",
    members: "four friends and the bot",
    privateChat: "private chat with the bot",
    actingAs: "You are",
    groupWelcome: "You play for everyone here. Pick a command to begin, and switch between people below.",
    privateWelcome: "Or begin here, without a group:",
    unopened: "This person has not opened the bot yet. Join a game in the group, or press Start.",
    start: "Start",
    message: "Message",
    send: "Send",
    commands: "Commands",
    noCommands: "The bot has no commands here.",
    reply: "Reply",
    edit: "Edit",
    editing: "Editing",
    edited: "edited",
    cancel: "Cancel",
    ok: "OK",
    picture: "Picture",
    kilobytes: "KB",
    onlyYou: "Only you can see this",
    noAnswer: "The bot did not answer.",
    outsideLink: "This link leads out of the playground:",
  },
  ru: {
    tagline: "песочница",
    offline: "Песочница остановлена. Запустите её снова, и страница оживёт.",
    limits: "Лимиты Telegram",
    dark: "Тёмная",
    group: "Группа",
    members: "четверо друзей и бот",
    privateChat: "личный чат с ботом",
    actingAs: "Вы —",
    groupWelcome: "Здесь вы играете за всех. Начните с команды, а переключаться между игроками можно внизу.",
    privateWelcome: "Или начните прямо здесь, без группы:",
    unopened: "Здесь бот ещё не запущен. Сядьте за стол в группе или нажмите «Запустить».",
    start: "Запустить",
    message: "Сообщение",
    send: "Отправить",
    commands: "Команды",
    noCommands: "Здесь у бота нет команд.",
    reply: "Ответить",
    edit: "Изменить",
    editing: "Редактирование",
    edited: "изменено",
    cancel: "Отмена",
    ok: "ОК",
    picture: "Картинка",
    kilobytes: "КБ",
    onlyYou: "Это видите только вы",
    noAnswer: "Бот не ответил.",
    outsideLink: "Эта ссылка ведёт за пределы песочницы:",
  },
};

export const word = (key) => WORDS[document.documentElement.lang][key];

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = word(node.dataset.label);
}
