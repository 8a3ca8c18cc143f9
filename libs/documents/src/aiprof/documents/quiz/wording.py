"""The fixed words on a printed sheet, in the lesson's language where we have them."""

from typing import NamedTuple


class Wording(NamedTuple):
    quiz: str
    worksheet: str
    key: str
    name: str
    date: str
    slide: str
    true: str
    false: str
    word_bank: str
    # Instructions, each named after its kind of question.
    multiple_choice: str
    true_false: str
    fill_in: str
    short_answer: str
    matching: str
    practice: str
    # Takes a term.
    explain: str


_WORDINGS = {
    "en": "Quiz|Worksheet|Answer key|Name|Date|Slide|True|False|Word bank"
    "|Circle the letter of the right answer.|Is each statement true or false?"
    "|Fill in each blank.|Answer in your own words."
    "|Write the letter of the description beside each term."
    "|Solve each problem. Show your work.|Explain the term “{}”.",
    "es": "Cuestionario|Ficha de trabajo|Respuestas|Nombre|Fecha|Diapositiva|Verdadero|Falso"
    "|Banco de palabras|Rodea la letra de la respuesta correcta.|¿Verdadero o falso?"
    "|Completa los espacios.|Responde con tus palabras."
    "|Escribe junto a cada término la letra de su descripción."
    "|Resuelve y muestra los pasos.|Explica el término «{}».",
    "fr": "Quiz|Fiche d’exercices|Corrigé|Nom|Date|Diapositive|Vrai|Faux|Liste de mots"
    "|Entoure la lettre de la bonne réponse.|Vrai ou faux ?|Complète les phrases."
    "|Réponds avec tes propres mots.|Écris à côté de chaque terme la lettre de sa description."
    "|Résous en montrant tes calculs.|Explique le terme « {} ».",
    "de": "Quiz|Arbeitsblatt|Lösungen|Name|Datum|Folie|Richtig|Falsch|Wortspeicher"
    "|Kreise den Buchstaben der richtigen Antwort ein.|Richtig oder falsch?|Fülle die Lücken aus."
    "|Antworte in eigenen Worten.|Schreibe neben jeden Begriff den Buchstaben seiner Beschreibung."
    "|Löse die Aufgaben mit Rechenweg.|Erkläre den Begriff „{}“.",
    "pt": "Questionário|Ficha de exercícios|Respostas|Nome|Data|Slide|Verdadeiro|Falso"
    "|Banco de palavras|Circule a letra da resposta certa.|Verdadeiro ou falso?"
    "|Preencha as lacunas.|Responda com as suas palavras."
    "|Escreva ao lado de cada termo a letra da sua descrição."
    "|Resolva e mostre os cálculos.|Explique o termo “{}”.",
    "zh": "测验|练习单|答案|姓名|日期|幻灯片|正确|错误|词库|圈出正确答案的字母。|判断正误。|填空。"
    "|用自己的话回答。|在每个术语旁写出对应描述的字母。|解答下列各题，并写出过程。|请解释“{}”。",
    "ja": "小テスト|ワークシート|解答|名前|日付|スライド|正しい|誤り|語群"
    "|正しい答えの記号を丸で囲みなさい。|正しいか誤りかを答えなさい。|空欄を埋めなさい。"
    "|自分の言葉で答えなさい。|各用語に合う説明の記号を書きなさい。|途中の式も書いて解きなさい。"
    "|「{}」を説明しなさい。",
    "ar": "اختبار|ورقة عمل|الإجابات|الاسم|التاريخ|الشريحة|صحيح|خطأ|بنك الكلمات"
    "|ضع دائرة حول رمز الإجابة الصحيحة.|صحيح أم خطأ؟|املأ الفراغات.|أجب بأسلوبك."
    "|اكتب بجانب كل مصطلح رمز وصفه.|حل المسائل ووضح خطواتك.|اشرح المصطلح «{}».",
    "he": "בוחן|דף עבודה|תשובות|שם|תאריך|שקופית|נכון|לא נכון|מחסן מילים"
    "|הקיפו את האות של התשובה הנכונה.|נכון או לא נכון?|השלימו את החסר.|ענו במילים שלכם."
    '|כתבו ליד כל מונח את האות של התיאור שלו.|פתרו והראו את הדרך.|הסבירו את המונח "{}".',
}


def wording(language: str) -> Wording:
    """English, for a language that is not listed."""
    return Wording(*_WORDINGS.get(language.partition("-")[0].lower(), _WORDINGS["en"]).split("|"))
