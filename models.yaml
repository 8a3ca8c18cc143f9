# Which model fills each role. To change it, copy this file into the data folder or point
# AIPROF_MODELS at a copy. Every key is explained at the end.
format_version: 1

# The chat preset that profiles call "active". The ACTIVE_MODEL variable overrides it.
active_model: smollm3-3b

# A role uses the first of its presets that can be had. "off" switches a role off.
profiles:
  local:
    lesson: &local-chat [active, smollm2-1.7b]
    professor: *local-chat
    vision: [minicpm-v, smolvlm-256m, "off"]
    speech: piper
    transcription: &local-transcription [faster-whisper-base, whisper-base]
    embedding: &english [mpnet, minilm]
    multilingual: &multilingual [multilingual-minilm, "off"]
    multilingual_search: &other-search [granite-embedding, "off"]
    checker: &checker deberta-nli
    multilingual_checker: &other-checker mdeberta-nli
  transformers:
    chat_engine: transformers
    lesson: *local-chat
    professor: *local-chat
    vision: [minicpm-v-transformers, smolvlm-256m, "off"]
    speech: piper
    transcription: *local-transcription
    embedding: *english
    multilingual: *multilingual
    multilingual_search: *other-search
    checker: *checker
    multilingual_checker: *other-checker
  server:
    lesson: server-lesson
    professor: server-professor
    vision: [server-vision, "off"]
    speech: [server-speech, piper]
    transcription: [server-transcription, faster-whisper-base, whisper-base]
    embedding: *english
    multilingual: *multilingual
    multilingual_search: *other-search
    checker: *checker
    multilingual_checker: *other-checker
  modal:
    lesson: modal-minicpm5
    professor: modal-nemotron
    vision: [modal-minicpm-v, "off"]
    speech: [modal-voxcpm, piper]
    transcription: [modal-whisper, faster-whisper-base, whisper-base]
    embedding: *english
    multilingual: *multilingual
    multilingual_search: *other-search
    checker: *checker
    multilingual_checker: *other-checker
  # For tests: real models, too small to teach with.
  smallest:
    lesson: smollm2-135m
    professor: smollm2-135m
    vision: "off"
    speech: piper
    transcription: whisper-tiny
    embedding: minilm
    multilingual: "off"
    checker: mdeberta-nli
    multilingual_checker: mdeberta-nli
  mock:
    lesson: mock
    professor: mock
    vision: mock
    speech: mock
    transcription: mock
    embedding: mock
    multilingual: mock
    checker: "off"
    multilingual_checker: "off"

presets:
  # Chat on embedded llama.cpp: a ready-made GGUF file, or else a checkpoint that is converted.
  minicpm5-1b:
    engine: llamacpp
    repo: openbmb/MiniCPM5-1B-GGUF
    file: MiniCPM5-1B-Q4_K_M.gguf
    checkpoint: openbmb/MiniCPM5-1B
    context_tokens: 8192
    temperature: 0.7
    top_p: 0.95
    thinking_off: enable_thinking
  qwen3b-gguf:
    engine: llamacpp
    repo: Qwen/Qwen2.5-3B-Instruct-GGUF
    file: qwen2.5-3b-instruct-q4_k_m.gguf
    context_tokens: 8192
    temperature: 0.7
    top_p: 0.8
  smollm3-3b:
    engine: llamacpp
    checkpoint: HuggingFaceTB/SmolLM3-3B
    quantization: Q4_0
    context_tokens: 8192
    temperature: 0.2
    top_p: 0.95
    # Most slides whole, and the best lines of two more.
    waiting_tokens: 240
    thinking_off: enable_thinking
    # The first keeps today's date out of the prompt, so that saved states last. Without the
    # second, a slide that holds "/think" would switch thinking back on.
    system_suffix: /system_override /no_think
  granite-3.3-2b:
    engine: llamacpp
    checkpoint: ibm-granite/granite-3.3-2b-instruct
    quantization: Q4_0
    context_tokens: 8192
    temperature: 0.2
    top_p: 0.95
    thinking_off: unneeded
  smollm2-1.7b:
    engine: llamacpp
    checkpoint: HuggingFaceTB/SmolLM2-1.7B-Instruct
    quantization: Q4_0
    temperature: 0.2
    top_p: 0.9
  smollm2-135m:
    engine: llamacpp
    checkpoint: HuggingFaceTB/SmolLM2-135M-Instruct
    quantization: Q8_0
    temperature: 0.3
    top_p: 0.9

  minicpm-v:
    engine: llamacpp
    repo: openbmb/MiniCPM-V-4.6-gguf
    file: MiniCPM-V-4_6-Q4_K_M.gguf
    mmproj: mmproj-model-f16.gguf
    reads_charts: true
    temperature: 0
  minicpm-v-transformers:
    engine: transformers
    checkpoint: openbmb/MiniCPM-V-4.6
    vision: true
    reads_charts: true
    temperature: 0
  smolvlm-256m:
    engine: transformers
    checkpoint: HuggingFaceTB/SmolVLM-256M-Instruct
    vision: true
    temperature: 0

  piper:
    engine: piper
    repo: rhasspy/piper-voices
    file: en/en_US/john/medium/en_US-john-medium.onnx
  faster-whisper-base: {engine: whisper, repo: Systran/faster-whisper-base}
  whisper-base: {engine: whisper, repo: openai/whisper-base}
  whisper-tiny: {engine: whisper, repo: openai/whisper-tiny}
  # English only. A little quicker than Whisper, and no more accurate on questions.
  moonshine-base: {engine: moonshine, repo: onnx-community/moonshine-base-ONNX}
  mpnet: {engine: encoder, repo: sentence-transformers/all-mpnet-base-v2}
  multilingual-minilm:
    engine: encoder
    repo: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  granite-embedding:
    engine: encoder
    repo: ibm-granite/granite-embedding-107m-multilingual
    unrelated_cosine: 0.4
  minilm: {engine: onnx, repo: Xenova/all-MiniLM-L6-v2, file: onnx/model.onnx}
  deberta-nli:
    engine: entailment
    repo: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
  mdeberta-nli:
    engine: entailment
    repo: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7

  # OpenAI-compatible servers. For each name under `env`, NAME_URL, NAME_MODEL and NAME_KEY are read.
  server-lesson: {engine: openai, env: [AIPROF_LESSON, AIPROF_SERVER]}
  server-professor: {engine: openai, env: [AIPROF_PROFESSOR, AIPROF_SERVER]}
  server-vision: {engine: openai, env: [AIPROF_VISION, AIPROF_SERVER], temperature: 0}
  server-speech: {engine: openai, env: [AIPROF_SPEECH, AIPROF_SERVER]}
  server-transcription: {engine: openai, env: [AIPROF_TRANSCRIPTION, AIPROF_SERVER]}

  # Deployed by modal_services/, which reads `model` and `modal` from here. Deploy again after a change.
  modal-minicpm5:
    <<: &modal
      engine: openai
      key_env: AIPROF_MODAL_KEY
      context_tokens: 8192
      timeout_seconds: 600 # A cold start can take minutes.
    env: [AIPROF_MODAL_LESSON]
    model: openbmb/MiniCPM5-1B
    modal: {service: lesson, gpu: L4, idle_seconds: 180, max_containers: 1}
    temperature: 0.7
    top_p: 0.95
    thinking_off: enable_thinking
  modal-nemotron:
    <<: *modal
    env: [AIPROF_MODAL_PROFESSOR]
    model: nvidia/NVIDIA-Nemotron-3-Nano-4B-BF16
    modal: {service: professor, gpu: L4, idle_seconds: 300, max_containers: 1}
    temperature: 0.4
    top_p: 0.95
    thinking_off: enable_thinking
    writes_actions: true
  modal-minicpm-v:
    <<: *modal
    env: [AIPROF_MODAL_VISION]
    model: openbmb/MiniCPM-V-4.6
    reads_charts: true
    modal: {service: vision, gpu: L4, idle_seconds: 120, max_containers: 1}
    temperature: 0
    thinking_off: unneeded
    extra_body: {stop_token_ids: [248044, 248046]}
  modal-voxcpm:
    <<: *modal
    env: [AIPROF_MODAL_SPEECH]
    model: openbmb/VoxCPM2
    modal: {service: speech, gpu: L4, idle_seconds: 300, max_containers: 1}
  modal-whisper:
    <<: *modal
    env: [AIPROF_MODAL_TRANSCRIPTION]
    model: mobiuslabsgmbh/faster-whisper-large-v3-turbo
    modal: {service: transcription, gpu: T4, idle_seconds: 300, max_containers: 1}

  mock: {engine: mock}

# THE KEYS. A wrong one is an error that names it. Defaults are in brackets.
#
# A profile lists presets for each role:
#   lesson, professor               chat; one loaded model serves both
#   vision, speech, transcription   sees slides, speaks, and hears
#   embedding, multilingual         search's encoders, for English and for other languages
#   multilingual_search             a second encoder for other languages (off)
#   checker, multilingual_checker   the checker's classifiers (the shipped ones, unless the profile
#                                   has a mock preset). Their bars suit the shipped models, so run
#                                   `python -m evals checker --full` after a change.
# With `chat_engine: transformers`, the `checkpoint` of each llamacpp preset runs on PyTorch.
#
# A preset's `engine` decides its keys. `repo` and `checkpoint` take a hub id or a folder, and a
# relative path starts at the working folder.
#   llamacpp      `repo` and `file` for a GGUF file, with `mmproj` for vision; or a `checkpoint` to
#                 convert, with `quantization`: Q4_0, Q8_0 or F16 (Q4_0). Optional `threads`.
#                 Llama, SmolLM3, Granite, Gemma 3 and Gemma 4 are converted. An `adapter`, which is
#                 peft's LoRA or DoRA by hub id or folder, is added to the `checkpoint`.
#   openai        `url`, `model` and `key_env`, the variable that holds the key; or `env`, as above.
#                 Optional `timeout_seconds` (300), `voice`, `remote` (true unless the URL is
#                 loopback; remote vision reads every slide) and `modal`.
#   transformers  `checkpoint`. Optional `adapter`, `vision`, `dtype` and `device`.
#   piper         `repo` and `file`. Optional `voices` for other languages: more files of the repo,
#                 or `espeak`, to try in turn, as in `voices: {de: [espeak]}`.
#   whisper       `repo`: a CTranslate2 model, or a Whisper checkpoint to convert.
#   moonshine     `repo`: an English Moonshine model as ONNX files, laid out as `moonshine-base` is.
#   encoder       `repo`: a sentence encoder to convert. `unrelated_cosine` (0) is what search
#                 counts as 0, for a model that puts all texts near each other.
#   onnx          `repo` and `file`: a sentence encoder that is ready to run.
#   entailment    `repo`: a DeBERTa-v3 entailment classifier to convert.
#   mock          Labelled placeholders.
#
# llamacpp, openai and transformers presets say what their model can do:
#   `context_tokens`     prompt and reply together (4096; on transformers, the model's own limit)
#   `prompt_tokens`      evidence in a prompt that is read ahead (188 on this machine's CPU, else a
#                        quarter of the context)
#   `waiting_tokens`     evidence that is read while a student waits (65, or else that quarter)
#   `deck_tokens`        the longest deck that is read whole (five eighths of the context on
#                        llamacpp and remote servers, else 0)
#   `reply_tokens`       a spoken reply (100)
#   `temperature`        (0.2), with `top_p` (the engine's)
#   `retry_temperature`  for a retry that wants other words (`temperature`, or 0.7 if that is more)
#   `writes_actions`     lets a capable professor choose its own tools (false). Its sentences are
#                        checked, but what it draws is not.
#   `reads_charts`       lets a vision model be asked about charts and diagrams (false)
#   `system_suffix`      fixed text that ends the system message
#   `extra_body`         is added to each chat request; not on transformers
#   `thinking_off`       `enable_thinking` (the default; vLLM and llama.cpp read it),
#                        `reasoning_effort` (Ollama), `{system: /no_think}` or `unneeded`. If an
#                        openai preset does not say, the first two are tried, and the server's first
#                        reply arrives whole, since it may begin with reasoning.
#
# Under `modal`:
#   `service`         the file in modal_services/ that serves it
#   `gpu`             one of Modal's GPU names (L4)
#   `idle_seconds`    how long it stays awake after a request (300)
#   `max_containers`  the most GPUs that it may use at once (1)
#   `revision`        the model's branch or commit (main). Deploying fixes it to one commit.
