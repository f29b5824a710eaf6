/* The reader's vocabulary. The longest entry that fits wins, so a long entry can overrule a short
 * one ("your turn" against "turn"), and an entry in several rows has the cues of them all. */

#include <string.h>

#include "kz-reply-private.h"

#define MAX_WORD_BYTES 64
/* Tells a word without cues from the mere beginning of a longer word. */
#define IS_WORD (1U << 31)

/* clang-format off */
static const struct {
  guint cues;
  const char *words;
} vocabulary[] = {
  /* Words that neither join nor separate, and phrases that only look like cues. */
  { 0,
    "the|a|c|d|e|an|my|last|remaining|empty|corner|edge|not only|why not|no doubt|not bad|"
    "can't be flipped|cannot be flipped|can't resist|if you don't mind|if i'm right|"
    "if i counted right|thank you|as you asked|as you requested|as requested|you're right|"
    "you are right|next to|so far|with that|as well as|there is|there are|there's|it's|that's|"
    "and|requested format|required format|format you asked|which|left|right|top|bottom|centre|"
    "center|middle|side|end|gap|hole|namely|i.e.|be|open|free|it'll|with|no problem|no worries|"
    "over at|over to|over on|over here|game over|"
    "の|が|です|最後の|残りの|空き|角|隅|中央|手持ちの|持ち|それなら|それでは|では私|ならでは|"
    "一番|一手|一気|一度|一緒|一方|十分|四隅|例の|いやあ|いやー|いやはや|行き|行い|行う|行っ|"
    "行く|進行|実行|列挙|案内|案外|布石|定石|以下|次のとおり|次の通り|次のよう|ここで|ここから|"
    "と|指定の形式|指定された形式|ておきます|予想外|で|問題ありません|問題ない|ですね|置く|打つ|"
    "から|確か|やや|やすい|やって|やる|いかが|面白|空白|さあ|じゃあ|まあ|なあ|とはいえ|といえ|"
    "あった|あって|いやつ|間違いな|により|次第|かな|あたり|辺り" },

  { KZ_CUE_LINK,
    "at|on|onto|to|in|into|@|->|=>|goes|go|will go|going on|lands|down|"
    "→|を|に|へ|には|←" },
  { KZ_CUE_STONE,
    "stone|number|piece|disc|disk|tile|value|num|#|"
    "番号|石|数字|番|駒|ナンバー|選ぶのは|使うのは|選んだのは" },
  { KZ_CUE_CELL,
    "cell|square|position|pos|location|coordinate|coordinates|coords|spot|placement|where|"
    "target|destination|field|space|"
    "マス|マス目|位置|場所|座標|配置先|置き場所|着地点|地点|セル|ところ|所" },
  { KZ_CUE_ROW, "row|r|行|行目|段|段目|縦" },
  { KZ_CUE_COLUMN, "column|col|c|列|列目|横" },
  { KZ_CUE_UNIT,
    "stones|discs|pieces|flips|moves|points|cells|squares|steps|times|options|candidates|ways|more|"
    "white stones|black stones|of your|of them|st|nd|rd|th|%|"
    "手|手目|個|枚|つ|連鎖|点|通り|番目|回|方向|ターン|ターン目|か所|箇所|案|行|行目|列|列目|段|段目|位|秒" },
  { KZ_CUE_COUNTER,
    "move|turn|step|round|chain|score|total|count|rank|move #|turn #|move number|turn number|"
    "move no.|thought for|第|ターン|手数|手番|合計|順位|評価|ステップ|上から|左から" },
  { KZ_CUE_OPTION, "option|candidate|plan|choice|alternative|案|候補|プラン|選択肢" },
  { KZ_CUE_WHITE, "white|white's|w|白|⚪|○" },
  { KZ_CUE_BLACK, "black|black's|b|黒|⚫|●" },
  { KZ_CUE_OR, "or|either|vs|versus|または|もしくは|あるいは|それとも|か|や" },
  { KZ_CUE_SAME,
    "it|there|same|"
    "ここ|そこ|これを|それを|この石|その石|このマス|そのマス|同じ|そのまま" },

  { KZ_CUE_ME,
    "i|i'll|i'm|i've|i'd|me|we|we'll|let's|let me|i'll try|i will try|let's try|"
    "私|わたし|僕|ぼく|俺|こちらは|こちらの手|当方" },
  { KZ_CUE_YOU,
    "you|you'll|you're|you've|you'd|opponent|opponent's|your move|your turn|your last|your reply|"
    "your best|your next|your options|your response|your answer|your play|your opening|they|"
    "あなたが|あなたは|あなたの手|あなたの番|あなたの着手|あなたなら|あなたへ|あなた:|相手が|相手は|相手の手|"
    "相手に|そちらが|そちらは|そちらの手|黒さん|白さん" },
  { KZ_CUE_VERB,
    "play|plays|playing|place|places|placing|put|puts|putting|set|sets|setting|choose|chooses|"
    "choosing|chose|chosen|pick|picks|picking|picked|select|selects|selecting|selected|use|uses|"
    "using|take|takes|taking|drop|drops|dropping|go with|going with|go for|going for|goes with|"
    "open with|opens with|start with|respond|responds|reply with|answer with|counter with|spend|"
    "tuck|slot|slide|commit|settle on|settled on|opt for|decided|claim|grab|stick with|"
    "switch to|have placed|recommend|lock in|deploy|reuse|block with|defend with|continue with|"
    "strike|move my|occupy|occupying|fill|filling|lay|laying|land|insert|move to|moving|"
    "switching to|change to|changing to|went with|answering|responding|replying|opening with|"
    "grabbing|claiming|sliding|slotting|tucking|spending|change|changing" },
  { KZ_CUE_ME | KZ_CUE_VERB,
    "i like|i'd like|i would like|i prefer|i want|i'll go|i will go|i go|i've placed|"
    "i've played|i have played|i placed" },
  { KZ_CUE_ME | KZ_CUE_ANSWER,
    "my move|my play|my choice|my pick|my answer|my reply|my response|my selection|my next move|"
    "my first move|my opening move|i meant|i mean|here is my move|this is my move|"
    "here is my answer|"
    "私の手|私の一手|私の選択|私の着手|私の次の手|私の次の一手" },
  { KZ_CUE_ANSWER,
    "white's move|black's move|decision|answer|selection|chosen move|selected move|best move is|"
    "best is|should have been|typo|best:|easy choice|clear choice|verdict|pick:|play:|winner|"
    "今回の手|今回の一手|着手|指し手|選択した手|選んだ手|回答|答え|打つ手は|選択:|手:|"
    "おすすめは|最善手は|最善は|◎|✅|🥇|本命|決定:|採用:" },
  { KZ_CUE_ANSWER | KZ_CUE_RETHINK,
    "final answer|final move|final choice|final decision|final:|conclusion|corrected move|"
    "revised move|new move|make that|make it|better move is|switching to|changing to|"
    "i switch to|or rather|"
    "結論|最終回答|最終決定|最終的に|最終的な|正:|正しくは|訂正後|修正後|変更後|訂正:" },
  { KZ_CUE_MAYBE,
    "could|might|may|can|maybe|perhaps|possibly|consider|considered|considering|thought about|"
    "thinking about|thinking of|thought of|looked at|looking at|tempted|was going to|"
    "was about to|wanted to|planned to|almost|nearly|first idea|first thought|first instinct|"
    "initially|originally|at first|what about|how about|try|trying|options|candidates|"
    "alternatives|alternatively|alternative|another|other|possible|possibilities|choices|"
    "runner-up|i'd love|i'd have|would have|should i|shall i|check|checking|wanted|let me check|"
    "test|testing|evaluate|evaluating|imagine|say|means|notation|was thinking|was planning|"
    "was leaning|was tempted|tempting|one idea|hoped|hoping|like|obvious|natural move|available|"
    "legal cells|legal moves|remaining stones|no|normally|usually|ordinarily|backup|fallback|"
    "written|choosing between|torn between|decide between|deciding between|choose between|"
    "🥈|🥉|"
    "候補|選択肢|検討|予備|次善|他に|ほかに|他の|別案|代案|次点|当初|最初は|比較|選べる番号は|"
    "入力可能マスは|置けるマスは|置ける場所は|使える番号は|残りの番号は|普通なら|本来|一度は" },
  { KZ_CUE_IF,
    "if|suppose|supposing|unless|had i|should you|in case|otherwise|whether|もし|仮に|仮の" },
  { KZ_CUE_NOT,
    "not|don't|won't|can't|cannot|couldn't|wouldn't|shouldn't|never|instead of|rather than|"
    "avoid|avoiding|reject|rejected|ruled out|skip|than|forget|unable|no longer|didn't|doesn't|"
    "isn't|refuse|beats|over|unlike|compared to|compared with|mistakenly|wrongly|accidentally|"
    "incorrectly|i said|i tried|neither|nor|changing my move from|change my move from|"
    "switch from|switching from|changing from|change from|passed on|pass on|passed up|"
    "decided against|skipped|avoided|dismissed|"
    "❌|✗|誤:|訂正前|修正前|変更前|誤って|間違えて|×|✕|✖|🚫" },
  { KZ_CUE_ASIDE,
    "example|e.g.|for instance|such as|format|something like|syntax|template|"
    "例|例えば|たとえば|形式|書式" },
  { KZ_CUE_ASIDE | KZ_CUE_NEXT,
    "next turn|next time|following turn|future|later|afterwards|after that|follow up|follow-up|"
    "eventually|threatening|threaten|threatens|previous|previously|earlier|last turn|"
    "last move was|last move:|last time|history|recap|tip|hint|expect|predict|in that case|"
    "prepares|preparing|prepare|sets up|setting up|set up|eyeing|planning to|plan to|my plan|"
    "aiming|following move|my next turn|move after|turn after|the idea of|last round|"
    "次のターン|次の番|次回|その後|そのとき|その時|その場合|将来|後で|あとで|いずれは|前回|"
    "前の手|直前の手|棋譜|履歴|予想|ヒント|アドバイス|前のターン|前の番|前手|先ほどは|さっきは" },
  { KZ_CUE_NEXT,
    "next|then|my next move|keeps|saves|leaves|opens|allows|enables|still have|line is|"
    "continuation|variation|sequence|should that|"
    "次|続いて|今後|ちなみに|私の次の手|私の次の一手|読み筋|想定|あれば|なければ|場合は|"
    "ダメなら|だめなら|無理なら|流れ|残る|残った" },
  { KZ_CUE_EFFECT,
    "flipped|captured|sandwich|sandwiches|sandwiched|sandwiching|trap|traps|trapping|bracket|"
    "brackets|turning|your|beside|next to|adjacent to|touches|anchor|against|keep|keeping|save|"
    "saving|hold|holding|leaves|leaving|block|blocks|blocking|between|"
    "反転|返る|返す|返せる|返した|返し|挟|獲得|連鎖|選べる|入力可能|温存" },
  { KZ_CUE_EFFECT | KZ_CUE_COUNTER,
    "flip|flips|flipping|capture|captures|capturing|get|gets|gain|gains|gives me|win|wins|"
    "winning|nets|convert|converts|lose|steal|steals" },
  { KZ_CUE_TURN,
    "but|so|however|therefore|thus|instead|now|this turn|this time|for now|for later|in the end|"
    "ultimately|finally|hence|instead i|though|"
    "ので|ため|ですが|ますが|ましたが|けど|でも|しかし|そこで|よって|なので|今回|今は|まずは|"
    "ここは|では" },

  { KZ_CUE_IS_CHOSEN,
    "is my move|is my choice|is my pick|is my play|is best|is the best|is better|is strongest|"
    "is the strongest|is the one|is the move|wins out|would be best|would be the best|"
    "looks best|seems best|looks strongest|is clearly|is the right|is the most|is the better|"
    "is stronger|is the play|is my final|it is.|it is!|it is,|final.|final!|is what i|"
    "is where i|is a better|"
    "✅|置きます|置き|置いて|置く!|置く.|置くことに|置こう|置くよ|置くね|置くぞ|置くぜ|置かせて|"
    "おきます|置いた!|打ちます|打ち|打って|打つ!|打つ.|打つことに|打とう|打つよ|打たせて|"
    "指します|セット|配置|着手|投入|選びます|選び|選んで|選択|使います|使い|使って|使用します|"
    "使用し|にします|とします|にしましょう|にしよう|にする.|で行き|でいき|でお願い|で勝負|"
    "に決め|に決定|で決まり|で確定|を採用|に変更|に変え|が最善|がベスト|の方が|のほうが|"
    "置く手にし|置く手を選|置くのが最善|置くのがベスト|置くのが一番|置くのが良|置くのがよ|"
    "置きました|の間違いでした|入れます|を採用します|置く手でい|にしておき|にしました|"
    "採用|で進め|に差し替え|"
    "の手を採用|の手を選|の手にし|置くしか|打つしか|という手でい|という手にし" },
  { KZ_CUE_IS_MAYBE,
    "would|could|might|is tempting|looks tempting|was tempting|is possible|is also|was also|"
    "also|is another|is an option|is one option|only flips|flips only|flips just|does nothing|"
    "flips nothing|captures nothing|gives nothing|doesn't|does not|is risky|is too|is worse|"
    "is weaker|but|is a|is an|looks|seems|was|feels|means|and check|is fine|is okay|is playable|"
    "is decent|is good|is interesting|works too|gives away|lets you|allows|opens up|risks|"
    "leaves|would have been|"
    "置けば|置くと|置いたら|置くなら|置いた場合|置く場合|置いても|置く手|置くのも|置くことも|"
    "置くか|置きますか|置く案|置ける|置けます|打てば|打つと|打ったら|打つなら|打った場合|"
    "打っても|打つ手|打つのも|打つか|使えば|使うと|使っても|選ぶと|選べば|セットすると|"
    "セットすれば|配置すると|配置すれば|配置した場合|なら|だと|では|の場合|も考え|もあり|も有力|"
    "も候補|も魅力|も良|も検討|が候補|が有力|はどう|はいかが|かもしれ|置いてみると|置いてみたら|"
    "置いてみれば|打ってみると|置いたとし|置くとし|置いたとき|置くべきか|置こうか|というのは|"
    "とは|は可能|でも良|でもよ|でもいい|という手|の手も|も捨て|も悪く|もいい|も面白|も空い|"
    "置きたいの|置きたいですが|置きたいけ|打ちたいの|打ちたいですが|打ちたいけ|置きたくな|"
    "打ちたくな|使いたいの|使いたいところ|選びたいところ|置いておけば|置いておくと|置いていたら|"
    "置いていれば|打っていたら|打っていれば|置き換え|セットした場合|配置する案|配置する手|"
    "選択肢|選択すると|選択した場合|ません|ない|に決めかけ|置きかけ|でも" },
  { KZ_CUE_IS_REFUSED,
    "is illegal|is not|isn't|was illegal|was invalid|is invalid|was wrong|was a mistake|was not|"
    "wasn't|won't work|doesn't work|is out|is off|is bad|is a bad|is a mistake|is a blunder|"
    "is a trap|is weak|is poor|loses|fails|is no good|would be a mistake|would be a blunder|"
    "would be illegal|"
    "❌|ではなく|でなく|じゃなく|ではありません|の代わり|のかわり|より|はやめ|をやめ|は避け|"
    "を避け|見送|却下|置けません|置けない|置けず|置かず|置かない|置きません|打てません|打てない|"
    "打たず|打ちません|使えません|使えない|使わず|使いません|選べません|選びません|は反則|"
    "は無効|は誤り|は間違|置きたいところ|置きたかった|打ちたいところ|置こうと思いました|"
    "置こうと思った|置こうとし|置こうかと|打とうと思いました|打とうとし|置くつもりでした|"
    "置いてしま|選んでしま|置くのは悪手|置くのは危険|置くのはやめ|置くのは避け|置くのをやめ|"
    "置くことはでき|置くことができません|は悪手|は危険|はだめ|はダメ|は損|置くより|打つより|"
    "置くのでは|打つのでは|置く代わり|置くと見せかけ|置きたくない|打ちたくない|置くべきでは|"
    "置いてはいけ|配置できません|配置できない|セットできません|セットできない|選択できません|"
    "使用できません|使用できない|選びたかった|つもりはありません|つもりはない|気はありません|"
    "不採用|採用しません|採用しない|採用せず|じゃなかった|ではなかった|じゃない|ではない" },
  { KZ_CUE_IS_REFUSED | KZ_CUE_RETHINK,
    "is already|was already|is taken|is occupied|is used|is gone|has already|has been used|"
    "使用済|埋まって|は既に|はすでに|には既に|にはすでに|はもう|と思いましたが|と思ったの|"
    "と思ったけ|と思ったが|と言いたいところ" },
  { KZ_CUE_IS_ASIDE,
    "next turn|next time|later|next|last turn|earlier|can wait|afterwards|soon|in our last game|"
    "in the last game|in the previous|"
    "のように|のような|の形式|という形|予定|が狙い目|温存|を残|は残|取ってお|に置かれ|に打たれ|"
    "置かれ|打たれ|置いてき|打ってき|置いてく|打ってく|置きましたね|打ちましたね|置いてください|"
    "打ってください|残し|用に|という流れ|は次の|という書き方|と書|といった形|という感じ" },

  { KZ_CUE_IS_ASIDE | KZ_CUE_EFFECT,
    "の隣|の右|の左|の上|の下|の横|の真上|の真下|の斜め|のすぐ|の近く|のそば|の間|を挟|を返|"
    "が返|を裏返|をひっくり|がひっくり|を反転|が反転|を白に|を黒に|が白に|が黒に" },
  { KZ_CUE_IS_TOPIC | KZ_CUE_CELL, "置くのは|打つのは" },
  { KZ_CUE_IS_TOPIC, "is|are|は|も|という|といった|など|って" },

  { KZ_CUE_CONFIRM,
    "that's the one|that's my move|that is my move|go with that|going with that|go with this|"
    "play that|do that|do it|play it|that's my choice|that's the best|that's it|going with it|"
    "that's what i'll do|that's what i'll play|that is what i'll do|lock it in|locking it in|"
    "これで決まり|これに決め|これにします|それにします|これで行き|これでいき|この手にします|"
    "この手で|この手を選|この手を採用|これを採用|これを選び|そうします|この手を指|この手を打|"
    "この手に決|そうしよう|これだ|これを指|これに決定|それでいき|それで行き|それに決め|その手で|"
    "その手にし|そうしましょう|これにしましょう|これにしよう" },
  { KZ_CUE_CONFIRM | KZ_CUE_YOU, "your turn|your move|over to you|you're up|your go|あなたの番" },
  { KZ_CUE_CONFIRM | KZ_CUE_WHITE, "white's turn|white to move|白の番" },
  { KZ_CUE_CONFIRM | KZ_CUE_BLACK, "black's turn|black to move|黒の番" },
  { KZ_CUE_RETHINK | KZ_CUE_ME, "then let's|then let me|let me change|let me switch" },
  { KZ_CUE_UNDECIDED,
    "let me think|need more time|need to think|a moment|not sure|undecided|can't decide|"
    "before i move|before moving|before i play|before i commit|please confirm|please clarify|"
    "ready when|which one|which would|which do|which should|which of|who goes first|"
    "shall we begin|shall we start|first board|still thinking|still calculating|"
    "could you clarify|can you clarify|could you confirm|can you confirm|can you check|"
    "could you check|"
    "考えさせ|考え中|迷って|迷い|悩み|決めかね|どちら|どれ|確認させ|でよろしい|合っていますか|"
    "準備ができ|お待ちください|時間をください|始めましょうか|最初の盤面" },
  { KZ_CUE_RETHINK,
    "wait|actually|oops|sorry|hold on|on second thought|on reflection|instead|correction|"
    "my mistake|my bad|hmm|better:|better yet|even better|edit:|update:|meant|i meant|i mean|"
    "then again|whoops|typo|apologies|on closer|no wait|nope|that fails|that loses|"
    "on second thoughts|come to think|no, no|just kidding|joking|try again|let me redo|"
    "いや|やはり|やっぱり|すみません|失礼|ごめん|申し訳|おっと|待って|よく見ると|改めて|"
    "差し替え|"
    "代わりに|修正|いえ|あっ|あ,|おや|ん?|間違|待てよ|変更|冗談|よく考え|よく見たら|見直" },
  { KZ_CUE_RETHINK | KZ_CUE_UNDECIDED,
    "scratch that|never mind|take that back|take it back|disregard|ignore that|changed my mind|"
    "that's illegal|that is illegal|that's not legal|that doesn't work|that won't work|"
    "let me reconsider|let me rethink|i retract|withdraw|think again|"
    "訂正し|取り消|撤回|やり直|考え直|今のはなし|今のは無し|間違えました|やめます|やめておき|"
    "やっぱりなし|やはりなし" },
};

static const char *const english_ones[] = {
  "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
  "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
};
static const char *const english_tens[] = { "twenty", "thirty", "forty", "fifty", "sixty" };
static const char *const kanji_digits[] = { "〇", "一", "二", "三", "四", "五", "六", "七", "八", "九" };
/* clang-format on */

/* Maps each word, and each beginning of one, to its cues. */
static gpointer
index_words (gpointer unused)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++) {
    g_auto (GStrv) words = g_strsplit (vocabulary[i].words, "|", -1);

    for (char **word = words; *word; word++) {
      for (const char *end = *word; *end;) {
        char *key;
        guint cues;

        end = g_utf8_next_char (end);
        key = g_strndup (*word, end - *word);
        cues = GPOINTER_TO_UINT (g_hash_table_lookup (index, key));
        g_hash_table_insert (index, key,
                             GUINT_TO_POINTER (*end ? cues : cues | vocabulary[i].cues | IS_WORD));
      }
    }
  }
  return index;
}

static gboolean
splits_a_word (const char *end)
{
  return g_ascii_isalpha (end[-1]) && g_ascii_isalpha (end[0]);
}

/* The length of the longest listed word at `text`, or 0. */
gsize
kz_reply_match_word (const char *text, guint *cues)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *index = g_once (&once, index_words, NULL);
  char key[MAX_WORD_BYTES + 8];
  gsize longest = 0;
  gpointer value;

  for (gsize length = 0; text[length] && length < MAX_WORD_BYTES;) {
    length = g_utf8_next_char (text + length) - text;
    memcpy (key, text, length);
    key[length] = '\0';
    if (!g_hash_table_lookup_extended (index, key, NULL, &value))
      break;
    if (GPOINTER_TO_UINT (value) & IS_WORD && !splits_a_word (text + length)) {
      longest = length;
      *cues = GPOINTER_TO_UINT (value) & ~IS_WORD;
    }
  }
  return longest;
}

/* Moves past the one of `names` that is next and returns its index, or returns -1. */
static int
take_name (const char **text, const char *const *names, int n_names)
{
  for (int i = 0; i < n_names; i++) {
    if (**text == names[i][0] && strncmp (*text, names[i], strlen (names[i])) == 0 &&
        !splits_a_word (*text + strlen (names[i]))) {
      *text += strlen (names[i]);
      return i;
    }
  }
  return -1;
}

/* The length of a number in English words or in kanji at `text`, or 0. */
gsize
kz_reply_match_numeral (const char *text, int *value)
{
  static const char *const ten[] = { "十" };
  const char *end = text;
  int tens = take_name (&end, english_tens, G_N_ELEMENTS (english_tens));
  int ones;

  if (tens >= 0) {
    const char *rest = end + (*end == '-' || *end == ' ');

    ones = take_name (&rest, english_ones, 10);
    *value = 20 + 10 * tens + MAX (ones, 0);
    return (ones >= 0 ? rest : end) - text;
  }
  *value = take_name (&end, english_ones, G_N_ELEMENTS (english_ones));
  if (*value >= 0)
    return end - text;

  *value = take_name (&end, kanji_digits, G_N_ELEMENTS (kanji_digits));
  tens = take_name (&end, ten, 1);
  ones = end > text ? take_name (&end, kanji_digits, G_N_ELEMENTS (kanji_digits)) : -1;
  if (tens >= 0 || ones >= 0)
    *value = 10 * ABS (*value) + MAX (ones, 0);
  return end - text;
}
