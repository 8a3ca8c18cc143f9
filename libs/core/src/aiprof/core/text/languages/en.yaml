# Each language has a file like this one, named by its ISO 639-1 code. Any key may be left out.
name: English
# Left out where countries differ, as in Spanish and Arabic.
decimal_sign: "."
# For spelling checkers, when a tag names no region.
region: US
# One of snowballstemmer's algorithms.
stemmer: english
# Words that say nothing of a text's subject, in lower case.
stop_words: >
  a about across after all along also although am among an and another any are around as at be
  because been before being between both but by can cannot could did do does during each either even
  every few for from had has have he her here him his how however i if in into is it its itself just
  like many may me might more most much must my neither no nor not now of off often on one only onto
  or other our out over own per s several shall she should since so some still such t than that the
  their them themselves then there therefore these they this those though through thus to too up
  upon us very via was we were what when where whether which while who whom whose why will with
  within would you your
# They end no sentence. sentencex knows most others.
abbreviations: Eq. Fig. al. approx. ca. cf.
# `ordinal` is a pattern for a number whose stop ends no sentence, as in de.yaml.
# A pattern. Two sentences that differ in these do not repeat each other.
negation: >-
  \b(?:no|not|never|none|nothing|nobody|neither|nor|cannot|without)\b|n['’]t\b
# After the title of a slide that runs on to a second page.
continued: continued
# Before a work or a picture that a file credits.
credits: {source: Source, picture: Picture}

# What code finds in a chart or a diagram. Give all of them or none.
figures:
  about: "about {}"
  unnamed_series: "the value"
  unnamed_line: "the line"
  unnamed_x: "x"
  unnamed_y: "y"
  plots: "The chart plots {y} against {x}."
  highest: "In the chart, {series} is {value} at its highest."
  highest_for: "In the chart, {series} is highest for {place}, at {value}."
  highest_around: "In the chart, {series} is highest around {place}, at {value}."
  lowest: "In the chart, {series} is {value} at its lowest."
  lowest_for: "In the chart, {series} is lowest for {place}, at {value}."
  lowest_around: "In the chart, {series} is lowest around {place}, at {value}."
  rises: "From {start} to {end}, {series} rises from {first} to {last}."
  falls: "From {start} to {end}, {series} falls from {first} to {last}."
  varies: "From {start} to {end}, {series} goes up and down, starting at {first} and ending at {last}."
  tends_up: "In the chart, {series} tends to rise as {x} rises."
  tends_down: "In the chart, {series} tends to fall as {x} rises."
  line_rises: "The chart's straight line slopes upward: along it, {y} rises as {x} rises."
  line_falls: "The chart's straight line slopes downward: along it, {y} falls as {x} rises."
  note: "The chart marks “{note}” around {place}."
  peak_note: "The chart's highest peak is marked “{note}”."
  trough_note: "The chart's lowest point is marked “{note}”."
  arrow: "An arrow points from “{start}” to “{end}”."
  two_way_arrow: "An arrow points both ways between “{start}” and “{end}”."

# The fixed words on a printed quiz or worksheet. Give all of them or none.
sheet:
  quiz: Quiz
  worksheet: Worksheet
  key: Answer key
  name: Name
  date: Date
  slide: Slide
  "true": 'True'
  "false": 'False'
  sources: Sources
  explain_slide: "Explain what this shows: {}."
  word_bank: Word bank
  multiple_choice: Circle the letter of the right answer.
  true_false: Is each statement true or false?
  fill_in: Fill in each blank.
  short_answer: Answer in your own words.
  matching: Write the letter of the description beside each term.
  practice: Solve each problem. Show your work.
  explain: Explain the term “{}”.
  put_right: "A classmate says: “{}” Explain what is wrong."
  name_two: "Name two things that come under “{}”."
  name_it: "Which term means this? “{}”"
  case_of: "{} Which term is this an example of?"
  why: "{}. Explain why."
  what_happens: "Explain what happens {}."

# What code puts on a lesson's slides and in its notes. A missing phrase is taken from here.
lesson:
  objectives: What you will learn
  objectives_say: "Today's lesson is: {topic}. Here is where we are going."
  objectives_ask: What do you know about this already? Tell a partner one thing.
  vocabulary: Words to know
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
  mistake: Pupils who get {wrong} are {mistake}.
  outcome: "I can explain: {topic}."
  hook: "Think: {question}"
  task: "Your turn: {task}"
  plain_task: Close your book and explain “{title}” to a partner, with a sketch.
  plain_say: Take the points one at a time, and have the class say how each bears on the title.
  vocabulary_say: Say each word together. Then hide the meanings, and have the class give them.
  known_myth: A misconception. {myth}
  case_say: Read the question and let the class try it first. Then go through the steps, asking how each one helps.
  find_out: "Find out, and say where you found it: {title}"
  myth: Some pupils think “{myth}”
  correction: "Put it right: {correction}"
  # What a diagram says, for the checker to read.
  diagram_parts: "{whole} involves {labels}."
  diagram_cycle: "{whole} is a cycle."
  diagram_steps: "{whole} has these stages: {labels}."

# The fixed words of a lesson's pack. The first eleven also name its files, so they hold none of
# \ / : * ? " < > |. A missing phrase is taken from here.
pack:
  lesson_plan: Lesson plan
  slides: Slides
  starter: Starter
  activity: Activity
  handout: Handout
  support: support
  core: core
  stretch: stretch
  exit_quiz: Exit quiz
  homework: Homework
  keys: Answer keys
  # The lesson plan.
  minutes: "{count} min"
  no_source: This lesson cites no source, so check its facts before you teach it.
  outcome: Outcome
  objectives: Objectives
  prior_knowledge: What the class should know already
  key_words: Key words
  misconceptions: Misconceptions
  watch_for: Watch for
  correction: Put it right
  prepare: Before the lesson
  prepare_print: Print files 03, 05, 09 and 10 for each pupil, and 04 for each pair, on one side only. Bring scissors.
  prepare_levels: "Choose one worksheet for each pupil: A gives support, B is the core and C stretches. Read the answer keys."
  timetable: The lesson
  time: Time
  phase: Phase
  teacher: The teacher
  pupils: The class
  no_time: "This duration leaves no time for these, so keep them for another day: {phases}."
  ask: "Ask: {text}"
  starter_teacher: Hand out file 03. Hear a few answers, and note what the class is unsure of.
  starter_pupils: Answer alone, then compare with a partner.
  objectives_phase: Introduction
  objectives_teacher: Share the outcome and the objectives.
  objectives_pupils: Say what they expect to find out.
  teach_phase: Explanation
  teach_teacher: "Explain each slide, with its notes:"
  teach_pupils: Listen, and talk each question over with a partner before answering.
  example_phase: Worked example
  example_teacher: Read the problem out. Work through it a step at a time, thinking aloud.
  example_pupils: Try it first, then give the reason for each step.
  vocabulary_phase: Key words
  vocabulary_teacher: Say each word, and have the class give its meaning.
  vocabulary_pupils: Use each word in a sentence.
  check_phase: Check
  check_teacher: Put the questions to everyone; the answers are in the slide’s notes. Teach again what many get wrong.
  check_pupils: Write their answers, and show them all at once.
  summary_phase: Summary
  summary_teacher: Go back to the outcome, and draw the main ideas together.
  summary_pupils: Say the main ideas in their own words.
  activity_teacher: Give each pair file 04. Go round, ask for reasons, and then go through the answer together.
  activity_pupils: Work in pairs, and agree on each answer.
  worksheet_teacher: Hand out file 05, and one of files 06 to 08 to each pupil. Help those with sheet A first.
  worksheet_pupils: Work alone, as far as they get, and then check with the handout.
  exit_quiz_teacher: Hand out file 09 and collect it at the door. Set the homework, file 10.
  exit_quiz_pupils: Answer alone, with no notes.
  # What pupils read.
  cycle_repeats: Then it begins again.
  no_wrong_answers: What do you think? It is fine not to know yet.
  already_know: Our topic is “{topic}”. Write two things that you know about it already.
  guess_word: Have you met “{word}” before? Write what you think it means.
  wonder: What would you like to find out today?
  cards: Cards to cut out
  cut_out: Work with a partner. Cut out the cards and mix them up.
  compare: Compare with another pair. Where you differ, give your reasons.
  order: Put it in order
  order_how: Take turns to place a card, from first to last, and say why it goes there.
  record: Write the order that you agree on in the table.
  ring: Build the cycle
  ring_how: Lay the cards in a ring, starting anywhere. Take turns to say how each leads to the next.
  timeline: Build the timeline
  timeline_how: Take turns to put a card beside its date, and say why it goes there.
  table: Complete the table
  table_how: Take turns to find a card’s place in the table, say why, and write it in.
  sort: Card sort
  sort_how: Take turns to read a card, put it beside its heading, and say why it goes there.
  match_words: Match the key words
  match_words_how: Take turns to pair a word with its meaning, and use the word in a sentence.
  match_sums: Match each problem with its answer
  match_sums_how: Take turns to solve a problem aloud and find its answer. Your partner checks each step.
  teach_each_other: Take turns to explain each of these to a partner, and write down what you agree on.
  spot_the_mistake: Spot the mistake
  which_is_false: One of these is false. Circle it, and write it correctly.
  if_time: If you have time
  study_example: Read this example first.
  steps: Solve these in the same way, a step at a time.
  match_halves: Write the letter of the ending beside each beginning.
  choose: Choose the right one of the two.
  finish: Finish each sentence.
  frame_learned: I learned that
  frame_example: An example is
  explain_term: Explain the term “{word}”.
  tell_about: "Explain what you know about this: {title}"
  apply: Apply and explain. Give a reason for each answer.
  because: Because
  connect: Explain how “{one}” and “{other}” are connected.
  without_step: Choose one step of “{title}”. What would happen without it, and why?
  weigh_rows: Look at the table “{title}”. Which row matters most? Give your reasons.
  why_it_matters: “{text}” Explain why this matters, and give an example that shows it.
  find_the_error: Explain the mistake, and put it right.
  reply_to: "{belief} What would you say to that?"
  correct_it: "Somebody wrote: “{text}”"
  wrong_sum: "{problem} Somebody answered {wrong}."
  go_further: Go further
  own_example: Think of an example of your own for “{topic}”. Use two ideas from the lesson to explain it.
  own_problem: Write a word problem of your own on “{topic}”. Solve it, and explain why your method works.
  learned: Write the most important thing that you learned today.
  rate_yourself: How did you get on?
  rating_yes: I can
  rating_nearly: Nearly
  rating_no: Not yet
  at_home: Teach somebody
  teach_at_home: Explain “{topic}” to somebody else. Write what you told them, and one question that they asked.
  # The keys.
  answers_vary: Answers will vary. Accept any that agrees with the lesson.
  starter_known: These are on what the class should know already. Go over any that many miss before you begin.
  starter_open: The class has not been taught this yet, so do not mark it. Use it to find out where they start from.
  listen_for: "Listen for something like: {text}"
  note_misconceptions: "Answers will vary. Listen for these misconceptions:"
  come_back: Take any answer now, and come back to it at the end of the lesson.
  activity_cards: Each pair needs one copy, printed on one side, and scissors. Cutting the cards beforehand saves time.
  activity_talk: Each pair needs one copy.
  activity_timing: Allow {work} min in pairs, and {review} min to go through it together.
  sort_key: This is where the slides have them. Accept another place if the pair gives a good reason.
  the_mistake: The mistake is {mistake}.
  support_for: For pupils who need support. Accept other words with the same meaning.
  core_for: For most of the class. Accept other words with the same meaning.
  stretch_for: For pupils who are ready for more. Look for a reason in each answer.
  exit_quiz_use: Where many miss a question, teach it again at the start of the next lesson.
  rating_key: The pupil’s own view. Compare it with their answers above.
  homework_use: Pupils may use the handout.

# What code says for the professor. From a list, each slide takes the next one.
professor:
  welcome: "Welcome. Today's lecture is {title}."
  roadmap: "We'll start with {first}, move on to {middle}, and later come to {last}."
  link: ["That brings us to {title}.", "Next: {title}.", "Now let's turn to {title}."]
  heading: "{title}."
  section: "Our next part is {title}."
  agenda: "Here is our plan. We'll take these parts in turn."
  references: "Here are sources to read if you want to go further."
  closing: "This is a good moment for any questions."
  picture: ["Take a look at this one: {title}.", "Here is a picture to study: {title}."]
  untitled: "Take a moment to look at this slide."
  recap: "Let's recap."
  goodbye: "That's all for today. You can still ask me about any slide."
  on_slide: "That's on slide {label}."
  looking: "Let me look more closely."
  cannot_look: "I can't look at the picture just now, so I'll go by the slide's words."
  cannot_tell: "I can't tell that from the picture."
  seen: "From looking at the picture, I think the answer is: {text}."
  slide_says: "The slide says: {text}"
  code: "The code reads: {text}"
  stands_for: "{symbol} stands for {meaning}"
  in_words: "In words: {formula}."
  grid: "Look at these numbers: {title}."
  long_table: "The table has {count} rows, so I'll read the first two and the last."
  remember: "Remember, from slide {label}{title}: {text}"
  recapped: "On slide {label}{title}: {text}"
  working: "The calculation is {working}."
  not_in_deck: "This lecture doesn't cover that, and I won't guess. Try other words, or ask your teacher."
  unconfirmed: "I couldn't confirm an answer in the slides, and I won't guess. The closest is slide {label}."
  unclear: "I didn't follow that. Could you put it another way?"
  no_slide: "This lecture has no slide {label}."
  not_so: "Not quite."
  own_example: "Here is an example of my own."
  so_far: "So far we have covered: {titles}."
  covers: "This lecture covers: {titles}."
  formula: "The formula is {working}."
  taken: "From the slide, I take {working}."
  assumed: "I assume that {working}."
  with_values: "With the values, that is {working}."
  result: "So {working}."
  about: "So, rounded, {working}."
  missing_value: "I need more to work that out. What is the value of: {names}?"
  back: "Now, back to where we were."
  check: "Let's check that before we go on."
  true_or_false: "True or false?"
  blank: "blank"
  right: ["That's right.", "Exactly.", "Yes, well done."]
  wrong: "Not quite. The answer is: {answer}."
  look_again: "Let's look at it again."
  go_on: "Now let's go on."
  quiz: "Here is a question for you."
  quiz_wait: "Give me a moment to set you one."
  quiz_over: "You have had every question that I can set on this lecture."
  quiz_none: "I can't set a question on this lecture: its slides state nothing with one clear answer."
  try_again: "Not quite. Try once more."
  hint_slide: "Here is a hint: look at slide {label}."
  hint_out: "You can rule out choice {letter}."
  answer_is: "The answer is: {answer}."
  step_right: "This much is right: {step}."
  step_wrong: "This step is wrong: {step}."
  step_unchecked: "I can't confirm this from the lecture: {step}."
  # For the checker, when a step rests on a case that the student supposes.
  supposing: "If {case}, {step}"
  from_there: "From there, {working}."
  only_sums: "I checked the arithmetic, but not your starting figures or your method."
  # Offered to the student, when the script suggests no questions of its own.
  suggestions: ["Can you explain this more simply?", "Can you give me an example?", "What does this lecture cover?"]
  # For the model, after a question.
  reply_in: "Answer in English."

# What a student can say in place of a question. The lines of an entry are regular expressions, of
# which one must match all the words. Every language's are heard in every lecture.
commands:
  previous: |
    (?:go )?back(?: (?:a|one) slide)?
    (?:go (?:back )?to )?(?:the )?previous(?: slide)?
  next: |
    skip(?: (?:this|that|it|ahead))?(?: (?:one|slide|part))?|move on
    (?:go (?:on )?to )?(?:the )?next(?: (?:slide|one))?
  # Its one group is the slide's number.
  goto: |
    (?:(?:go|jump|skip|take me)(?: back)? to |show(?: me)? )?(?:slide|page) (\w+)
  restart: |
    start (?:over|again)|(?:start |go back )?(?:from|to) the (?:start|beginning)
  repeat: |
    (?:(?:say (?:that|it|this) |come )?again|repeat(?: (?:that|it|this))?)(?: (?:more )?slowly)?
    pardon(?: me)?|i didn't (?:catch|hear) (?:that|you)|what did you (?:just )?say|one more time
  slower: |
    (?:(?:go|speak|talk) )?(?:a (?:little|bit) )?(?:slower|more slowly)
    slow down(?: a (?:little bit|little|bit))?|too fast
  faster: |
    (?:(?:go|speak|talk) )?(?:a (?:little|bit) )?faster
    speed up(?: a (?:little bit|little|bit))?|too slow
  hold: |
    wait|(?:hold|hang) on|(?:wait |(?:hold|hang) on )?(?:one|a) (?:moment|second|sec|minute)
    excuse me|(?:quick )?question
    (?:excuse me )?(?:i have|i've got|(?:can|may) i ask) (?:a question|something)
  pause: pause|stop
  play: continue|resume|play|(?:go|carry) on|keep going|go ahead

# More regular expressions, written and used in the same way.
patterns:
  # The mark with which the model opens an answer to a mistaken question. It is not spoken.
  correction: correction
  # What a source calls a picture or a table, before its number.
  figure_noun: figures?|figs?\.|tables?|diagram|plate
  # For diagrams that code draws: what stands by a year, what a slide is about, and what may follow
  # a formula without being more of it.
  before_a_date: in|by|until|since|from|around|circa|year
  before_the_era: B\.?C\.?E|B\.C\.|BC
  common_era: A\.D\.|AD|CE
  about_fractions: fractions?|numerators?|denominators?|equal parts|mixed numbers?
  about_a_number_line: number lines?|(?:negative|directed) numbers?
  after_a_formula: is|has|and|which|that|gives|makes|means|shows|passes|crosses|describes|represents|forms
  # Opens a sentence that needs the one before it.
  leans_back: |
    it|its|they|their|this|these|those|that|such|he|she|his|her|both|here|then|also|but|and|so
    however|therefore|thus|instead|finally|next|(?:second|third)(?:ly|(?=,))|another|others?|each of|for (?:example|instance)
    as a result|in (?:addition|contrast|turn|short|other words)|(?:in|for|by|after|because of) (?:this|these|that)
  # The heading of a source's part that is about the course, and teaches nothing.
  about_the_course: |
    objectives?|outcomes|outline|agenda|contents|references|bibliography|homework|credits
    acknowledge?ments?|assignments?|exercises?|announcements?|further reading|thank you|syllabus
    see also|external links|(?:lesson|lecture) topics|(?:review|practice|discussion) questions
  # How a teacher wraps a topic's name, which is the one group.
  around_a_topic: |
    (?:an? |the )?(?:intro(?:duction)? to|basics of|overview of|lesson (?:on|about)) (.+)
    (?:(?:all|learning|facts) about|understanding|exploring|introducing) (.+)
    how (.+) works?|(.+) for (?:kids|children|beginners)
  # Ends the line that leads in to a source's own objectives.
  sets_objectives: be able to|(?:will|should) (?:learn|know)|objectives
  # A heading or a line's label under which falsehoods are shown.
  shows_falsehoods: |
    (?:common )?(?:myths?|misconceptions?|mistakes?|fallac(?:y|ies))|false|wrong|incorrect
    (?:true|fact) or (?:false|fiction)|spot the (?:mistakes?|errors?)|true ?/ ?false|t ?/ ?f
    (?:common )?(?:myths|misconceptions) about [^.:]{1,60}|not true|wrongly (?:think|believe)(?: that)?
    (?:say|decide|state|write|mark) (?:whether|if) [^.:]{1,60} true or false
  # Opens a question whose choices follow it.
  offers_choices: which|choose the|circle the|tick|select the|underline
  # For questions: where a statement is cut into an effect and its reason, or a condition and its outcome.
  opens_a_reason: because|so that|in order to|due to
  opens_a_result: so(?! that| much| many| far)|(?:and )?therefore|and so|which is why
  opens_a_condition: when(?:ever)?|if
  asks_why: why|how(?! (?:many|much|long|often|far|old))|what causes|for what (?:reason|purpose)
  compares: (?:(?:more|less) )?\w+ than
  sets_a_bound: (?:more|less|fewer) than|at (?:least|most)|over|under|up to|above|below
  question_word: wh(?:at|ich|o|om|ose|ere|en|y)|how
  # What stands between a term and its meaning, in any sentence and in one that surely defines.
  copula: is|are|was|were|means?|refers? to
  defines: (?:is|are|was|were)(?= an? | (?:the )?(?:(?!so |such |not )[\w-]+ ){1,4}(?:that|which|where) )|means|refers to
  names_a_term: (?:is|are) (?:called|known as)
  # The small words that a term can hold, and those that end a list.
  links_nouns: of
  joins_a_list: and|or
  # The last word of a label that is no term.
  heads_a_list: |
    examples?|ex|notes?|(?:dis)?advantages?|pros|cons|goals?|aims?|ideas?|points?|steps?|problems?|solutions?
    definitions?|summary|recap|questions?|answers?|results?|reasons?|tips?|hints?|warning|types|methods|sources?
  # A bullet with no stop is a sentence if it has the first, and not the second before that.
  auxiliary: is|are|was|were|has|have|can|cannot|must|should|may|will|does|do
  opens_a_clause: that|which|who|what|where|when|if|how|why|to|sure|there
  # Of a licence or a citation.
  small_print: rights reserved|suggested citation|licen[sc]ed under|creative commons|©|attribution to|be downloaded|doi|\d+ ?\(\d+\):\s?\d+
  # What means nothing away from its slide.
  points_at_the_page: |
    (?:this|next|previous|last) (?:slide|page|lecture|week|course)|(?:shown|see|seen) (?:here|below|above)
    (?:this|the following) (?:figure|picture|diagram|graph|plot|table|example)|(?:figure|fig\.|table) \d+
  names_the_course: (?:this|the next|the previous) (?:lesson|lecture|chapter|course|module)|(?:across|from|throughout|in) this (?:unit|section)
  names_the_source: |
    (?:the|this) (?:given )?(?:text|slide|passage|facts?|statement|sentence|lecture|topic|figure)|mentioned|according to
  pronoun: it|its|they|them|their|he|she|his|her|this|these|we|our
  speaks_to_the_class: we|our|you|your|see|e\.g|let['’]s|please|my|(?-i:I) (?:am|will|have|think)
  names_other_choices: (?:all|none|both|neither) of
  # Sounds and remarks that only show that somebody is listening.
  backchannel: |
    u+h+ ?huh|a+ ?ha+|m+ ?h+m+|h+m+|m+|u+[hm]+|e+r+m?|a+h+|o+h+|o ?k(?:ay)?|yeah?
    yes|yep|yup|right|sure|alright|all right|i see|got it|cool|nice|wow|great|good|interesting
    (?:that )?makes sense|(?:no )?thanks(?: a lot)?|(?:no )?thank you(?: (?:very|so) much)?
    never ?mind|sorry|ahem|cough(?:s|ing)?|i (?:understand|get it)|understood|perfect|that helps
    (?:that's|that is|very|how) (?:cool|nice|great|good|interesting|clear|helpful)|no questions?
  # Around an answer to a check.
  choice_opening: |
    i (?:think|guess|believe|reckon|choose|pick|say)|i(?:'d|'ll| would| will) (?:say|go with|go for)
    maybe|probably|definitely|so|well|um|uh|is it|it's|its|it is|that's|that is|i'm sure|not sure but
    (?:it )?(?:must|should|has to|would|could) be|(?:the|my) (?:right |correct )?answer is
  choice_closing: i think|i guess|maybe|probably|is (?:right|correct|the answer)|because .+|isn't it
  article: the|an?
  choice_noun: the|option|letter|answer|choice|number|one
  # A choice's place, with the ways in which a transcriber spells a lone letter.
  choice_a: a|eh|ay|first
  choice_b: b|be|bee|v|second
  choice_c: c|see|sea|third
  choice_d: d|dee|fourth
  choice_true: true|t|yes|yeah|correct
  choice_false: false|f|no|nope|wrong|not true|incorrect
  # In a student's reasoning: what draws a step from the one before, what joins two sums, and their signs.
  next_step: |
    (?:and )?(?:so(?! (?:that|far|much|many))|therefore|thus|hence)|(?:which|that|this) means(?: that)?
  within_a_step: and|then|but
  said_because: because|since
  said_plus: plus|add(?:ing)?
  said_minus: minus|take away|subtract(?:ing)?
  said_times: times|multipl(?:y|ied) by
  said_over: divided? by|over
  said_equals: |
    (?:which |that )?(?:is equal to|is|equals|gives(?: us| me)?|makes|leaves)|(?:i|we|you) get
  # Around a command.
  polite_opening: ok(?:ay)?|um|uh|oh|hey|sorry|please|professor|wait|now|just|let's|(?:can|could|would) (?:you|we)
  polite_closing: please|professor|thanks|now
  # A last word after which more will come. Whisper spells a drawn-out "the" as there, they or thee.
  leads_on: |
    the|an?|my|your|our|their|its|of|to|in|on|at|by|for|from|with|about|between|than|as|like
    and|or|but|so|if|because|is|are|was|were|does|do|did|can|could|would|should|you|we|i
    there|they|thee|what's|explain|u+[hm]+|e+r+m?|wait|sorry|professor|question
  # For search. "The scatter plot" is one on a slide, and "a scatter plot" need not be.
  slide_noun: slide|page
  previous_slide: \b(?:previous|preceding) slide
  next_slide: \b(?:next|following) slide
  a_slides_picture: |
    \b(?:the|that|this|those|which) (?:(?!(?:of|an?|to) )\S+ ){0,3}(?:picture|photo|photograph|image|figure|diagram|chart|graph|plot|drawing|screenshot|map|cartoon)s?\b
  # Whole titles of slides that teach no subject of their own.
  references_title: |
    (?:further|suggested|recommended) reading|references?|bibliography|sources|works cited
    acknowledge?ments?|credits|literature
  closing_title: |
    thanks?(?: you)?|(?:any )?questions|the end|q ?& ?a
  agenda_title: |
    outline|agenda|overview|contents|summary|introduction|recap|review|preview|objectives|today
    conclusions?|(?:lesson )?topics|learning (?:objectives|goals)
  plan_title: (?:lesson|lecture|today['’]s) (?:topics|plan|outline)|topics
  contents_title: outline|agenda|(?:table of )?contents
  framing_title: |
    (?:(?:learning|lesson|lecture|course|key|main) )?(?:objectives|outcomes|summary|recap|conclusions?|takeaways)
    learning goals|what (?:you|we) (?:should|will|have) \w+
  example_title: (?:worked )?(?:examples?|exercise)

# The voices to try in turn, when the speech role's own does not speak the language: a file of
# the Piper preset's repository, or `espeak`.
voices: [en/en_US/john/medium/en_US-john-medium.onnx, espeak]
# Patterns, and what eSpeak NG must be given in their place. Piper's sounds come from it too.
# It takes the letter A for the article, unless a hyphen follows; and runs "of" into it.
respellings:
  '(?<=\w )A (?=\w)|\bA (?=(?:[A-Z]|plus|minus|equals|times|is|and|or|to|has|sub)\b)': A-
  '\b(of|for) (?=A\b(?!''))': '\1, '

# How written text is said. Give every table or, to leave numbers and signs to the voice, none.
speech:
  # CLDR's rule sets. `masculine` and `feminine` are for a number before a noun. A form that is
  # left out is said as the cardinal or, with "ordinal" in its name, as the ordinal.
  numbers:
    cardinal: spellout-numbering-verbose
    ordinal: spellout-ordinal-verbose
    year: spellout-numbering-year
  # Optional: `decimal_comma`; `whole_decimals`, how many decimals are read as one number;
  # `singular_below_two`; and `last_regnal_ordinal`, after which a ruler's number is a cardinal.
  # For each form, a pattern whose one group is the number. What follows the group is not said.
  ordinals:
    ordinal: (?i)\b(\d{1,9}|\d{1,3},\d{3})«ordinal_ending»\b
  # A noun is "singular|plural", or else takes the longest ending here that fits it.
  plurals: {"": s, y: ies, x: xes, z: z, ch: ches}
  fractions: {
    2: half|halves, 3: third, 4: quarter, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth,
    10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth,
    16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 100: hundredth,
    1000: thousandth}
  months: January February March April May June July August September October November December
  days: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  # These may be left out: small_power, month_day, day_month, first_day, plural_number,
  # regnal_feminine and the points of the compass.
  phrases: {
    and: and, or: or, to: to, of: of, about: about, number: number, saint: Saint,
    dot: dot, point: point, slash: slash, hash: hash, ratio: to, footnote: "note {}",
    decimal: "{} point {}", recurring: "{} recurring", recurring_part: "{}, with {} recurring",
    base: "{} base {}", over: "{} over {}", mixed_number: "{} and {}", and_a_half: "{} and a half",
    plural_number: "{}", regnal: "the {1}", with_cents: "{} and {}",
    date: "{1} {0}, {2}", month_day: "{} {}", day_month: "the {} of {}", hour_form: cardinal,
    time: "{} {}", early_time: "{} oh {}", whole_hour: "{} o'clock", late_hour: "{} hundred",
    compass_N: north, compass_S: south, compass_E: east, compass_W: west,
    per: "per {}", square: "square {}", cubic: "cubic {}",
    squared: squared, cubed: cubed, small_power: "to the {}", power: "to the power of {}",
    all: "{} all", sub: "sub {}", log_base: "base {}", tending: "as {}", ranging: "over {}",
    root: "the {} root of", any_root: "the {}-th root of", inverse: "inverse {}",
    limits: "{} from {} to {} of", domain: "{} over {} of", annotated: "{}, with {},",
    derivative: "{} by {}", choose: "{} choose {}", star: "{} star", transpose: "{} transpose",
    hat: "{} hat", tilde: "{} tilde", bar: "{} bar", dotted: "{} dot",
    double_dotted: "{} double dot", vector: "vector {}",
    absolute: "the absolute value of {}", norm: "the norm of {}", floor: "the floor of {}",
    ceiling: "the ceiling of {}", matrix: "the matrix with rows {},",
    determinant: "the determinant with rows {},",
    capital: "big {}", small: "little {}",
    state_aq: aqueous, state_s: solid, state_l: liquid, state_g: gas,
    double_bond: double bond, triple_bond: triple bond, atomic_number: "{}, atomic number {},"}
  # Regular expressions for the words that tell what a piece of writing is. «name» stands for
  # another. Any may be left out.
  cues:
    ordinal_ending: st|nd|rd|th
    range_mark: «ordinal_ending»|s
    half_day: "[ap]m|[AP]M|[ap]\\.m\\.?|[AP]\\.M\\.?"
    era: |
      (?-i:\W?B ?C(?: ?E)?|\W?A ?D|CE)
    time_of_day: noon|midday|midnight
    season: spring|summer|autumn|winter
    present: present|today|now
    period: (?:year|month|week|day|hour|minute|second|person|capita)s?
    between: between
    from: from
    in: in
    at: at|until
    per: per|each|every
    list_word: and|or|to
    definite_article: the
    indefinite_article: "[Aa]n?"
    one_letter_word: "[aAI]"
    short_word: an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|pi|mu|ln
    sentence_opener: The|This|That|It|We|They|So|But|In|Now|Then|He|She|You|There|What
    means: is|means|equals|stands for
    roman: roman|numerals?
    # A number after one of these names a thing, and counts nothing.
    label: |
      (?:chapter|section|page|slide|figure|table|question|exercise|problem|step|room|seat|row)s?
      (?:class|form|grade|year|group|set|level|part|unit|lesson|option|version|route|flat|gate)s?
      (?:appendix|equation|(?<!for )example|task|platform|number|model|column|paragraph|verse)s?
    before_a_year: in|since|until|by|from|year|the|before|after|circa
    before_a_plural: |
      (?:the|their|his|her|my|your|our|early|mid|late|low|high|upper|over|under|many|two|three)
    plural_noun: (?!was|is|has|as)[a-z]+(?<![su])s|people|children|men|women|percent|feet
    sum_word: equals|plus|minus|times|over
    counting: count(?:s|ed|ing)?|digits?|binary|times tables?|rolls?|rolled|dice|place|nearest|column
    duration: for|rest|hold|after|every|within|takes?|took|lasts?|lasted|waits?|waited|another|first|last
    timed: time|timer|seconds?|duration|period|half-life|delay|ran|runs?|lap|record|stops?|falls?
    arithmetic: |
      what is|calculate|work out|evaluate|subtract\w*|take away|compute|solve|simplify|equals
    algebra: |
      simplify|expand|factori[sz]e|expressions?|terms?|coefficients?|variables?|solve|substitute
      [dh][ia]ploid|chromosomes?|integers?|(?:be|is|an) (?:even|odd)
    score: won|lost|beat|drew|score[sd]?|win|defeat|vote[sd]?|leads?|led|ruled|victory
    ratio: ratios?|scale|odds|proportion|mix|share[sd]?|divided?
    letters: letters?|vitamins?|grades?|points?
    graded: grades?|blood|marks?
    recurring: recurring|repeat\w*
    binary: binary|base[ -](?:2|two)
    hexadecimal: hex|hexadecimal|base[ -](?:16|sixteen)
    colour: colou?rs?|CSS|RGB
    counted_in_computing: bits?|bytes?|numbers|values|in (?:decimal|denary)
    dialled: |
      (?:call|dial|ring|phone|telephone|tel|fax|ISBN)(?: \w+){0,3}[.:]?
    scale: thousand|[mb]illion|trillion|lakhs?|crores?|bn|mn|tn
    people: people|users|viewers|tonnes|visitors|inhabitants|residents|copies|years
    population: population|followers|views|salary|budget
    dimension: tall|long|high|wide|deep|thick|across
    strand: DNA|m?RNA|strands?|ends?|primers?|polymerase|cap|UTR|carbon|direction
    solution: |
      solutions?|acid|alkali|concentrat\w+|molar\w*|dilut\w+|titra\w+|buffer|moles?|aqueous|mL|salt
      \w*(?:chloride|sul(?:f|ph)ate|nitrate|hydroxide|carbonate)|sugar|glucose|sucrose|ammonia
    temperature: |
      temperatures?|kelvin|heat\w*|cool\w*|boil\w*|melt\w*|freez\w*|absolute zero|gas|hot|cold|°C
    charge: charges?|coulombs?
    angle: arc|degrees?|angles?|parallax|latitude|longitude
    electric: currents?|fuse|circuit|amps?|ammeter|resist\w+|volt\w*|flows?|draws?|wire|\d+ ?[VΩ]
    chemical: |
      symbols?|elements?|atoms?|atomic|ions?|molecules?|bond(?:s|ed|ing)?|react\w*|metals?|isotopes?
      periodic|compounds?|formulas?|electrons?|oxidi[sz]\w+|halogens?|gas|acids?
      [a-z]{3,}ium|iron|copper|gold|silver|zinc|mercury|silicon|neon|argon|chlorine|oxygen|carbon
    anion: "[a-z]+(?:ide|ate|ite)|ions?"
    genetics: genotypes?|alleles?|\w+zygous|cross(?:es|ed|ing)?|offspring|Punnett|dominant|recessive
    particle: atoms?|ions?|molecules?|groups?|isotopes?|nucle(?:us|i)
    isotopic: labell?(?:ed|ing)|N ?M ?R|tracers?|dating
    street: St|Street|Ave|Avenue|Rd|Road|Blvd|Boulevard
    orbital: orbitals?|(?:sub-?)?shells?|(?:sub-?)?levels?|electrons?|configurations?|hybrid\w*
    quantity: |
      (?:radius|side|length|width|height|distance|speed|velocity|time|hypotenuse|base|error|value)s?
      (?:\w*met(?:re|er)|unit|second|mile|inch|foot|feet|current)(?:e?s)?
    music: |
      major|minor|chords?|keys?|notes?|scales?|octaves?|clarinet|trumpet|semitones?|triads?|tuned
    metre: time|metre|meter
    signature: |
      time signature(?: is| of)?
    # Words before a Roman numeral that is a plain number, and before one that is a ruler's.
    numbered: |
      (?:war|act|scene|book|volume|vol\.?|canto|article|title|part|chapter|psalm|plate|annex)s?
      (?:type|\w*phase|stage|photosystem|meiosis|complex|factor|nerve|category|division|class)s?
      (?:period|quadrant|tier|zone|paper|experiment|schedule|corps|amendment)s?
      bowl|apollo|gemini|saturn|voyager|vatican|mark|episode|rocky|fantasy|olympiad|symphony
      algebra|calculus|physics|chemistry|biology|latin|english|spanish|french|german|dynasty
    after_the_pronoun: |
      am|was|have|had|will|would|can|could|did|do|should|must|might|\w+ed|know|like|love|want|need
      think|mean|use|read|wrote|saw|see|said|told|gave|took|made|chose|found|teach|taught|just|never
      (?:al|of|us|re)\w+(?:ys|en|ly)|went|got|bought|left|met|play|prefer|\w+n['’]t
    reigning: rule[ds]?|reign\w*|throne|king\w*|queen|crowned|succeeded|empire|emperor|pharaoh|pope|monarch\w*
    title: king|queen|pope|emperor|empress|tsar|czar|kaiser|pharaoh|sultan|shah|prince|duke
    ruler: |
      henry|edward|richard|george|william|charles|james|john|louis|philip|francis|napoleon|peter
      alexander|nicholas|frederick|wilhelm|ferdinand|alfonso|carlos|felipe|leo|pius|paul|gregory
      benedict|clement|innocent|urban|constantine|justinian|darius|xerxes|cyrus|ramesses|ramses
      thutmose|seti|ptolemy|mehmed|suleiman|selim|ivan|otto|leopold|joseph|robert|david|harold|gustav
      amenhotep|amenemhat|senusret|nebuchadnezzar|sargon|antiochus|murad|bayezid|basil|theodosius
      maximilian|ludwig|christian|haakon|rama|pedro|umberto|emmanuel|moctezuma|montezuma|julius
    queen: elizabeth|mary|catherine|isabella|cleopatra|margaret|margrethe
    told: told|tell|tells|asked|promised|showed
  signs: {
    "=": equals, ≠: is not equal to, ≈: is approximately, ≅: is congruent to, ≡: is equivalent to,
    <: is less than, ">": is greater than, ≤: is less than or equal to,
    ≥: is greater than or equal to, ≪: is much less than, ≫: is much greater than,
    ∝: is proportional to, ∼: is distributed as, +: plus, −: minus, ±: plus or minus,
    ∓: minus or plus, ×: times, ÷: divided by, "%": percent, ‰: per thousand, °: degrees,
    √: the square root of, ∛: the cube root of, ∞: infinity, ∑: the sum of, ∏: the product of,
    ∫: the integral of, ∬: the double integral of, ∭: the triple integral of, ⋃: the union of,
    ⋂: the intersection of, ∂: partial, ∇: del, ∆: delta, ′: prime, ″: double prime, ∈: in,
    ∉: not in, ⊂: is a subset of, ⊃: contains, ∪: union, ∩: intersect, ∅: the empty set,
    ∀: for all, ∃: there exists, ¬: not, ∧: and, ∨: or, ∴: therefore, ∘: composed with, ∠: angle,
    △: triangle, ⊥: is perpendicular to, ∥: is parallel to, ∣: given, →: leads to, ⇒: implies,
    ←: comes from, ↔: goes both ways with, ⇔: if and only if, ⇌: is in equilibrium with, ↑: up,
    ↓: down, ℝ: the real numbers, ℤ: the integers, ℕ: the natural numbers,
    ℚ: the rational numbers, ℂ: the complex numbers, ℏ: h bar, "@": at, §: section, ©: copyright,
    №: number, ♯: sharp, ♭: flat, ♮: natural, 𝄪: double sharp, 𝄫: double flat, ✓: tick, ✗: cross,
    ♀: female, ♂: male, ⌀: diameter, □: box}
  # Where a sign is said differently within maths.
  maths_signs: {
    "!": factorial, /: over, "|": given, "*": times, →: goes to, ":": to, …: and so on, ⋯: and so on}
  functions: {
    sin: sine, cos: cosine, tan: tangent, cot: cotangent, arcsin: arc sine, arccos: arc cosine,
    arctan: arc tangent, sinh: hyperbolic sine, cosh: hyperbolic cosine, tanh: hyperbolic tangent,
    log: log, ln: the natural log, exp: the exponential, sqrt: the square root,
    det: the determinant, lim: the limit, max: the maximum, min: the minimum, Var: the variance,
    Cov: the covariance, Pr: the probability}
  # Letters, Greek letters by their Unicode names, and notes, where a voice would misread them.
  letters: {a: ꭤ, lamda: lambda, xi: ksi}
  prefixes: {
    p: pico, n: nano, μ: micro, m: milli, c: centi, d: deci, h: hecto, k: kilo, K: kilo, M: mega,
    G: giga, T: tera}
  units: {
    mcg: microgram,
    m: metre, g: gram, s: second, sec: second, secs: second, min: minute, mins: minute, h: hour,
    hr: hour, hrs: hour, yr: year, yrs: year, L: litre, l: litre, mol: mole, M: molar|molar,
    N: newton, Nm: newton metre, Ns: newton second, J: joule, cal: calorie, eV: electronvolt,
    W: watt, Wh: watt hour, V: volt, A: amp, Ah: amp hour, Ω: ohm, kΩ: kilohm, F: farad,
    C: coulomb, T: tesla, Hz: hertz, Pa: pascal, atm: atmosphere, Bq: becquerel, Sv: sievert,
    mmHg: millimetre of mercury|millimetres of mercury, K: kelvin|kelvin, rad: radian, dB: decibel,
    B: byte, bps: bit per second|bits per second, bp: base pair, ha: hectare, Å: angstrom,
    AU: astronomical unit, lb: pound, lbs: pound, oz: ounce, inch: inch, ft: foot|feet, yd: yard,
    mi: mile, gal: gallon, tsp: teaspoon, tbsp: tablespoon, px: pixel, ¢: cent,
    mph: mile per hour|miles per hour, kph: kilometre per hour|kilometres per hour,
    rpm: revolution per minute|revolutions per minute, bpm: beat per minute|beats per minute,
    ppm: part per million|parts per million, fps: frame per second|frames per second, °: degree,
    °C: degree Celsius|degrees Celsius, °F: degree Fahrenheit|degrees Fahrenheit}
  # Each with its hundredth, if it has one.
  currencies: {
    $: "dollar, cent", £: "pound, penny|pence", €: "euro, cent", ₹: "rupee, paisa|paise",
    Rs: rupee, Rs.: rupee,
    ¥: yen|yen, ₩: won|won, ₽: rouble, ₦: naira|naira, ₱: peso, ₺: lira|lira, ₪: shekel}
  scales: {
    k: thousand|thousand, m: million|million, mn: million|million, b: billion|billion,
    bn: billion|billion, t: trillion|trillion, tn: trillion|trillion}
  abbreviations: {
    e.g.: for example, i.e.: that is, cf.: compare, vs.: versus, vs: versus, viz.: namely,
    approx.: approximately, incl.: including, esp.: especially, avg.: average, dept.: department,
    govt.: government, w.r.t.: with respect to, s.t.: such that, a.k.a.: also known as,
    w/o: without, w/: with, and/or: and or, iff: if and only if, Dr.: Doctor, Prof.: Professor,
    Mr.: Mister, Mrs.: Missus, Ms.: Miz, Mt.: Mount, I/O: I O, N/A: not applicable, JSON: jay-son,
    C++: C plus plus, 24/7: twenty-four seven, 50/50: fifty fifty, WWI: World War 1,
    WWII: World War 2, WW1: World War 1, WW2: World War 2, etc.: et cetera, etc: et cetera,
    et al.: and others, Ph.D.: P H D, PhD: P H D, Jr.: Junior, Inc.: Incorporated, Ltd.: Limited,
    p.a.: per year}
  # Abbreviations only when a stop and a number follow.
  labels: {
    fig: figure, figs: figures, eq: equation, eqn: equation, ch: chapter, chap: chapter,
    sec: section, vol: volume, p: page, pp: pages, ca: circa, c: circa, "No": number}
  code: {
    "**": to the power of, +=: plus equals, -=: minus equals, ++: plus plus, "&&": and, "||": or,
    //: double slash, "%": mod, /: slash, \: backslash, $: dollar, "*": times,
    numpy: num pie, scipy: sigh pie, py: pie, io: I O, uk: U K}
