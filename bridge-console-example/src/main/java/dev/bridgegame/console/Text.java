package dev.bridgegame.console;

/** Everything that the game says, in both languages. */
enum Text {
    GREETING("다리 건너기 게임을 시작합니다.", "Welcome to the bridge-crossing game."),
    ASK_LENGTH("다리의 길이를 입력해주세요.", "Enter the length of the bridge."),
    ASK_MOVE("이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose a panel to step on. (up: U, down: D)"),
    ASK_RETRY("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "Do you want to try again? (retry: R, quit: Q)"),
    RESULT("최종 게임 결과", "Final result"),
    SUCCESS("게임 성공 여부: 성공", "Outcome: success"),
    FAILURE("게임 성공 여부: 실패", "Outcome: failure"),
    ATTEMPTS("총 시도한 횟수: ", "Attempts: "),

    DISCOVERED("지금까지 알아낸 칸", "Discovered so far"),
    LIVES("남은 목숨: ", "Lives left: "),
    ENDLESS("무제한", "endless"),
    CHANCE("끝까지 건널 확률: ", "Chance to cross: "),
    CHANCE_WITH_NO_FALL("더 떨어지지 않고 건널 확률: ", "Chance to cross with no further fall: "),

    NOT_A_NUMBER("다리 길이는 숫자로 입력해야 합니다.", "The length must be a whole number, written in digits."),
    OUT_OF_RANGE("다리 길이는 3부터 20 사이여야 합니다.", "The length must be from 3 to 20."),
    NOT_A_MOVE("이동할 칸은 U(위) 또는 D(아래)여야 합니다.", "Enter U (up) or D (down)."),
    NOT_A_COMMAND("R(재시도) 또는 Q(종료)를 입력해야 합니다.", "Enter R (retry) or Q (quit)."),
    NOT_A_CAPITAL("대문자로 입력해야 합니다.", "Enter a capital letter."),
    HANGUL("한글이 입력되었습니다. 한/영 키를 누른 뒤 다시 입력해주세요.", "The Korean keyboard is on. Press the 한/영 key, and try again."),

    INPUT_ENDED("게임이 끝나기 전에 입력이 끝났습니다.", "The input ended before the game did."),
    INPUT_UNREADABLE("입력을 읽을 수 없습니다.", "The input cannot be read."),
    LINE_TOO_LONG("입력한 줄이 65,536자를 넘습니다.", "A line of input is longer than 65,536 characters.");

    private final String korean;
    private final String english;

    Text(String korean, String english) {
        this.korean = korean;
        this.english = english;
    }

    String in(Language language) {
        return language == Language.KO ? korean : english;
    }
}
