// The page's own few messages. They show before the game and its message files have arrived.

const ENGLISH = {
  name: "Minesweeper",
  loading: "Loading",
  starting: "Starting",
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
  en: ENGLISH,
  pl: {
    name: "Saper",
    loading: "Wczytywanie",
    starting: "Uruchamianie",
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
    name: "Campo Minado",
    loading: "Carregando",
    starting: "Iniciando",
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
    name: "Сапёр",
    loading: "Загрузка",
    starting: "Запуск",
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
    name: "Сапер",
    loading: "Завантаження",
    starting: "Запуск",
    reload: "Оновити",
    noWebGl: "Грі потрібен WebGL2",
    noWebGlDetail:
      "У браузері його немає або його вимкнено. Увімкніть апаратне прискорення в налаштуваннях або спробуйте новіший браузер.",
    graphicsLost: "Збій графіки",
    graphicsLostDetail: "Браузер скинув графіку гри. Оновіть сторінку, щоб грати далі.",
    notLoaded: "Не вдалося завантажити гру",
    stopped: "Гра зупинилася",
  },
};

export const language =
  [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages]
    .map((locale) => locale.toLowerCase().split(/[-_.]/)[0])
    .find((code) => Object.hasOwn(TABLE, code)) ?? "en";

export const words = TABLE[language];
