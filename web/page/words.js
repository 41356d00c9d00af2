// The page's own few messages. They show before the game and its message files have arrived.

import { element } from "./dom.js";
import { chooseLanguage } from "./language.js";

const ENGLISH = {
  loading: "Loading",
  starting: "Starting",
  choose: "Choose a level while the game loads.",
  chosen: "{} starts as soon as the game has loaded.",
  reload: "Reload",
  noWebGl: "This game needs WebGL2",
  noWebGlDetail:
    "Your browser lacks it or has it turned off. Turn on hardware acceleration in its settings, or try a newer browser.",
  graphicsLost: "The graphics were lost",
  graphicsLostDetail: "The browser reset the game's graphics. Reload to continue your game.",
  notLoaded: "The game could not be loaded",
  stopped: "The game has stopped",
};

/** @type {Record<string, typeof ENGLISH>} */
const TABLE = {
  de: {
    loading: "Wird geladen",
    starting: "Wird gestartet",
    choose: "Wähle eine Stufe, während das Spiel lädt.",
    chosen: "„{}“ beginnt, sobald das Spiel geladen ist.",
    reload: "Neu laden",
    noWebGl: "Dieses Spiel braucht WebGL2",
    noWebGlDetail:
      "Dein Browser hat es nicht, oder es ist ausgeschaltet. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen neueren Browser.",
    graphicsLost: "Die Grafik ist ausgefallen",
    graphicsLostDetail: "Der Browser hat die Grafik des Spiels zurückgesetzt. Lade die Seite neu, um weiterzuspielen.",
    notLoaded: "Das Spiel konnte nicht geladen werden",
    stopped: "Das Spiel ist abgestürzt",
  },
  en: ENGLISH,
  es: {
    loading: "Cargando",
    starting: "Iniciando",
    choose: "Elige un nivel mientras se carga el juego.",
    chosen: "El nivel {} empezará en cuanto se cargue el juego.",
    reload: "Recargar",
    noWebGl: "Este juego necesita WebGL2",
    noWebGlDetail:
      "Tu navegador no lo tiene o está desactivado. Activa la aceleración por hardware en sus ajustes o prueba un navegador más reciente.",
    graphicsLost: "Se han perdido los gráficos",
    graphicsLostDetail: "El navegador ha reiniciado los gráficos del juego. Recarga la página para seguir con tu partida.",
    notLoaded: "No se ha podido cargar el juego",
    stopped: "El juego se ha detenido",
  },
  ja: {
    loading: "読み込み中",
    starting: "起動中",
    choose: "読み込みの間にレベルを選べます。",
    chosen: "読み込みが終わると「{}」が始まります。",
    reload: "再読み込み",
    noWebGl: "このゲームには WebGL2 が必要です",
    noWebGlDetail:
      "お使いのブラウザーが対応していないか、無効になっています。設定でハードウェアアクセラレーションを有効にするか、新しいブラウザーをお試しください。",
    graphicsLost: "グラフィックスが失われました",
    graphicsLostDetail: "ブラウザーがグラフィックスをリセットしました。再読み込みするとゲームを続けられます。",
    notLoaded: "ゲームを読み込めませんでした",
    stopped: "ゲームが停止しました",
  },
  pl: {
    loading: "Wczytywanie",
    starting: "Uruchamianie",
    choose: "Wybierz poziom, zanim gra się wczyta.",
    chosen: "Poziom „{}” ruszy, gdy tylko gra się wczyta.",
    reload: "Odśwież",
    noWebGl: "Ta gra wymaga WebGL2",
    noWebGlDetail:
      "Przeglądarka go nie obsługuje lub jest wyłączony. Włącz przyspieszenie sprzętowe w ustawieniach albo użyj nowszej przeglądarki.",
    graphicsLost: "Utracono grafikę",
    graphicsLostDetail: "Przeglądarka zresetowała grafikę gry. Odśwież stronę, aby grać dalej.",
    notLoaded: "Nie udało się wczytać gry",
    stopped: "Gra przestała działać",
  },
  pt: {
    loading: "Carregando",
    starting: "Iniciando",
    choose: "Escolha um nível enquanto o jogo carrega.",
    chosen: "O nível {} começa assim que o jogo carregar.",
    reload: "Recarregar",
    noWebGl: "Este jogo precisa de WebGL2",
    noWebGlDetail:
      "Seu navegador não tem esse recurso ou ele está desativado. Ative a aceleração de hardware nas configurações ou use um navegador mais novo.",
    graphicsLost: "Os gráficos foram perdidos",
    graphicsLostDetail: "O navegador reiniciou os gráficos do jogo. Recarregue para continuar o jogo.",
    notLoaded: "Não foi possível carregar o jogo",
    stopped: "O jogo parou",
  },
  ru: {
    loading: "Загрузка",
    starting: "Запуск",
    choose: "Выберите уровень, пока игра загружается.",
    chosen: "Уровень «{}» начнётся сразу после загрузки.",
    reload: "Обновить",
    noWebGl: "Игре нужен WebGL2",
    noWebGlDetail:
      "В браузере его нет или он отключён. Включите аппаратное ускорение в настройках или возьмите браузер новее.",
    graphicsLost: "Сбой графики",
    graphicsLostDetail: "Браузер сбросил графику игры. Обновите страницу, чтобы играть дальше.",
    notLoaded: "Не удалось загрузить игру",
    stopped: "Игра остановилась",
  },
  uk: {
    loading: "Завантаження",
    starting: "Запуск",
    choose: "Виберіть рівень, поки гра завантажується.",
    chosen: "Рівень «{}» почнеться одразу після завантаження.",
    reload: "Оновити",
    noWebGl: "Грі потрібен WebGL2",
    noWebGlDetail:
      "У браузері його немає або його вимкнено. Увімкніть апаратне прискорення в налаштуваннях або спробуйте новіший браузер.",
    graphicsLost: "Збій графіки",
    graphicsLostDetail: "Браузер скинув графіку гри. Оновіть сторінку, щоб грати далі.",
    notLoaded: "Не вдалося завантажити гру",
    stopped: "Гра зупинилася",
  },
  zh: {
    loading: "正在加载",
    starting: "正在启动",
    choose: "加载期间可以先选择难度。",
    chosen: "加载完成后立即开始“{}”。",
    reload: "重新加载",
    noWebGl: "本游戏需要 WebGL2",
    noWebGlDetail:
      "你的浏览器不支持或已关闭此功能。请在设置中开启硬件加速，或换用较新的浏览器。",
    graphicsLost: "图形已丢失",
    graphicsLostDetail: "浏览器重置了游戏的图形。重新加载即可继续游戏。",
    notLoaded: "无法加载游戏",
    stopped: "游戏已停止运行",
  },
};

/**
 * The build takes these from the game's messages. A level has its name, then its size.
 * @type {Record<string, { name: string, levels: Record<string, string[]> }>}
 */
const TITLES = JSON.parse(element("title-words").textContent ?? "");

export const language = chooseLanguage(Object.keys(TITLES));

export const words = { ...(TABLE[language] ?? TABLE[language.split("-")[0]] ?? ENGLISH), ...TITLES[language] };
