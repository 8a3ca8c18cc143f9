# The words that code puts on slides and in notes. A language that lacks a phrase gets the English.
en:
  objectives: What you will learn
  objectives_questions: "You will be able to answer:"
  objectives_say: "Today's lesson is: {topic}. Here is where we are going."
  objectives_ask: What do you know about this already? Tell a partner one thing.
  vocabulary: Words to know
  timeline: What happened, and when?
  people_and_events: Who and what mattered most?
  cycle: What are the stages of the cycle?
  comparison: How do they differ?
  example: Example
  example_say: Let us work through this one together. Tell me why each step is right, and then you will try one of your own.
  check: Check what you know
  check_say: Try these on your own first. Then compare your answers with a partner.
  summary: What to remember
  summary_say: These are the ideas to take with you. Read them, then look away and say them in your own words.
  summary_ask: Before you go, write down one thing that you learned and one question that you still have.
  say: Say
  ask: Ask
  watch: Watch for
  answer: Answer
  answers: Answers
  source: Source
  minutes: Minutes
  myth: Some pupils think “{myth}” Ask whether that is always so, and how they know.
  names_mixed: Pupils may mix up “{first}” and “{second}”. Have them say how the two differ.
  order_mixed: Pupils may put “{second}” before “{first}”. Have them say why the order matters.
  dates_mixed: Pupils may think that these events came all at once. Have them work out the time between the first and the last.
  # These are used in English lessons only.
  by_rote: Pupils may repeat these words without the idea. Have each give an example of their own.
  mistake: Pupils who get {wrong} are {mistake}.
  next_step: What comes right after “{step}”?
  when: When was this? “{event}”
  which: Name it. “{text}”
es:
  objectives: Qué vas a aprender
  objectives_questions: Al final podrás responder a esto.
  objectives_say: "La lección de hoy es: {topic}."
  objectives_ask: ¿Qué sabes ya de este tema?
  vocabulary: Palabras clave
  timeline: ¿Qué pasó y cuándo?
  people_and_events: ¿Quiénes y qué fueron lo más importante?
  cycle: ¿Cuáles son las etapas del ciclo?
  comparison: ¿En qué se diferencian?
  example: Ejemplo
  example_say: Vamos a resolverlo juntos, paso a paso.
  check: Comprueba lo que sabes
  check_say: Inténtalo primero a solas. Después compara con un compañero.
  summary: Para recordar
  summary_say: Estas son las ideas principales. Dilas con tus propias palabras.
  summary_ask: ¿Qué has aprendido hoy y qué duda te queda?
  say: Diga
  ask: Pregunte
  watch: Atención
  answer: Respuesta
  answers: Respuestas
  source: Fuente
  minutes: Minutos
  myth: Algunos alumnos creen «{myth}»
  names_mixed: Pueden confundir «{first}» y «{second}».
  order_mixed: Pueden poner «{second}» antes de «{first}».
  dates_mixed: Pueden confundir el orden de los hechos.
fr:
  objectives: Ce que vous allez apprendre
  objectives_questions: À la fin, vous saurez répondre à ces questions.
  objectives_say: "La leçon du jour : {topic}."
  objectives_ask: Que savez-vous déjà sur ce sujet ?
  vocabulary: Mots à connaître
  timeline: Que s'est-il passé, et quand ?
  people_and_events: Qui et quoi ont le plus compté ?
  cycle: Quelles sont les étapes du cycle ?
  comparison: Quelles sont les différences ?
  example: Exemple
  example_say: Résolvons-le ensemble, étape par étape.
  check: Vérifiez vos connaissances
  check_say: Essayez d'abord seuls, puis comparez avec un camarade.
  summary: À retenir
  summary_say: Voici les idées principales. Redites-les avec vos propres mots.
  summary_ask: Qu'avez-vous appris, et quelle question vous reste-t-il ?
  say: À dire
  ask: À demander
  watch: Attention
  answer: Réponse
  answers: Réponses
  myth: Certains élèves pensent « {myth} »
  names_mixed: Les élèves peuvent confondre « {first} » et « {second} ».
  order_mixed: Les élèves peuvent placer « {second} » avant « {first} ».
  dates_mixed: Les élèves peuvent confondre l'ordre des événements.
de:
  objectives: Das lernt ihr heute
  objectives_questions: Am Ende könnt ihr diese Fragen beantworten.
  objectives_say: "Unser Thema heute: {topic}."
  objectives_ask: Was wisst ihr schon darüber?
  vocabulary: Wichtige Begriffe
  timeline: Was geschah wann?
  people_and_events: Wer und was war am wichtigsten?
  cycle: Wie läuft der Kreislauf ab?
  comparison: Worin unterscheiden sie sich?
  example: Beispiel
  example_say: Wir lösen das gemeinsam, Schritt für Schritt.
  check: Prüft euer Wissen
  check_say: Versucht es zuerst allein. Vergleicht dann zu zweit.
  summary: Das Wichtigste
  summary_say: Das sind die Kerngedanken. Gebt sie mit eigenen Worten wieder.
  summary_ask: Was habt ihr gelernt, und welche Frage ist noch offen?
  say: Sagen
  ask: Fragen
  watch: Achtung
  answer: Lösung
  answers: Lösungen
  source: Quelle
  minutes: Minuten
  myth: Manche glauben „{myth}“
  names_mixed: „{first}“ und „{second}“ werden leicht verwechselt.
  order_mixed: Manche setzen „{second}“ vor „{first}“.
  dates_mixed: Die Reihenfolge der Ereignisse wird leicht verwechselt.
pt:
  objectives: O que você vai aprender
  objectives_questions: No final, você saberá responder a isto.
  objectives_say: "A aula de hoje é: {topic}. No final, voltaremos a esta lista."
  objectives_ask: O que você já sabe sobre este tema?
  vocabulary: Palavras-chave
  timeline: O que aconteceu, e quando?
  people_and_events: Quem e o que mais importou?
  cycle: Quais são as etapas do ciclo?
  comparison: Quais são as diferenças?
  example: Exemplo
  example_say: Vamos resolver juntos, passo a passo.
  check: Verifique o que você sabe
  check_say: Tente primeiro sem ajuda. Depois compare com um colega.
  summary: Para lembrar
  summary_say: Estas são as ideias principais. Diga-as com as suas palavras.
  summary_ask: O que você aprendeu hoje, e que dúvida ficou?
  say: Diga
  ask: Pergunte
  watch: Atenção
  answer: Resposta
  answers: Respostas
  source: Fonte
  minutes: Minutos
  myth: Alguns alunos pensam “{myth}”
  names_mixed: Os alunos podem confundir “{first}” e “{second}”.
  order_mixed: Os alunos podem pôr “{second}” antes de “{first}”.
  dates_mixed: Os alunos podem confundir a ordem dos acontecimentos.
zh:
  objectives: 学习目标
  objectives_questions: 学完本课，你能回答这些问题。
  objectives_say: 今天的课题是：{topic}。下课前我们再回来看这些目标。
  objectives_ask: 关于这个主题，你已经知道些什么？
  vocabulary: 关键词
  timeline: 何时发生了什么？
  people_and_events: 哪些人和事最重要？
  cycle: 这个循环有哪些步骤？
  comparison: 它们有什么区别？
  example: 例子
  example_say: 我们一起一步一步来做。
  check: 课堂检测
  check_say: 先独立完成，再和同桌对答案。
  summary: 课堂小结
  summary_say: 这些是本课的要点。请用自己的话说一遍。
  summary_ask: 你今天学到了什么？还有什么疑问？
  say: 讲解
  ask: 提问
  watch: 易错点
  answer: 答案
  answers: 答案
  source: 来源
  minutes: 分钟
  myth: 有些学生误以为“{myth}”
  names_mixed: 学生可能混淆“{first}”和“{second}”。
  order_mixed: 学生可能把“{second}”排在“{first}”之前。
  dates_mixed: 学生可能弄错事件的先后顺序。
ja:
  objectives: 今日のめあて
  objectives_questions: 授業の終わりには、次の問いに答えられます。
  objectives_say: 今日のテーマは「{topic}」です。
  objectives_ask: このテーマについて、何を知っていますか？
  vocabulary: 大切な言葉
  timeline: いつ、何が起きた？
  people_and_events: 大切な人物と出来事は？
  cycle: どんな順にめぐる？
  comparison: どこがちがう？
  example: 例
  example_say: いっしょに順を追って解きましょう。
  check: 確かめよう
  check_say: まず一人で考えて、それから友だちと比べましょう。
  summary: まとめ
  summary_say: これが今日の要点です。自分の言葉で言ってみましょう。
  summary_ask: 今日は何を学びましたか？
  say: 説明
  ask: 発問
  watch: つまずき
  answer: 答え
  answers: 答え
  source: 出典
  minutes: 時間（分）
  myth: 「{myth}」と誤解することがあります。
  names_mixed: 「{first}」と「{second}」を混同することがあります。
  order_mixed: 「{second}」を「{first}」より先だと思うことがあります。
  dates_mixed: 出来事の順序を取りちがえることがあります。
ar:
  objectives: ماذا ستتعلم
  objectives_questions: في نهاية الدرس ستجيب عن هذه الأسئلة.
  objectives_say: "درس اليوم: {topic}."
  objectives_ask: ماذا تعرف عن هذا الموضوع؟
  vocabulary: مفردات الدرس
  timeline: ماذا حدث ومتى؟
  people_and_events: من وما كان الأهم؟
  cycle: ما مراحل الدورة؟
  comparison: ما الفرق بينهما؟
  example: مثال
  example_say: لنحل هذا معًا خطوة بخطوة.
  check: تحقق من فهمك
  check_say: حاول وحدك أولًا، ثم قارن إجاباتك مع زميلك.
  summary: تذكّر
  summary_say: هذه هي الأفكار الرئيسية. أعد صياغتها بكلماتك.
  summary_ask: ماذا تعلمت اليوم؟
  say: قل
  ask: اسأل
  watch: انتبه
  answer: الإجابة
  answers: الإجابات
  source: المصدر
  minutes: الدقائق
  myth: يظن بعض الطلاب «{myth}»
  names_mixed: قد يخلط الطلاب بين «{first}» و«{second}».
  order_mixed: قد يضع الطلاب «{second}» قبل «{first}».
  dates_mixed: قد يخلط الطلاب في ترتيب الأحداث.
