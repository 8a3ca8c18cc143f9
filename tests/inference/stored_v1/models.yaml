# Every key of format 1. Each later version must read this file, so it is never edited.
format_version: 1
active_model: gguf
profiles:
  local:
    lesson: [active, converted]
    professor: own-server
    vision: [gguf, torch, off]
    speech: voice
    transcription: ear
    embedding: [encoder, onnx]
    multilingual: "off"
  on-torch:
    chat_engine: transformers
    lesson: converted
    professor: on-modal
    speech: mock
    transcription: mock
    embedding: mock
presets:
  gguf:
    engine: llamacpp
    repo: maker/model-gguf
    file: model.gguf
    mmproj: mmproj.gguf
    threads: 3
    context_tokens: 2048
    temperature: 0.5
    top_p: 0.9
    extra_body: {min_p: 0.1}
    writes_actions: true
  converted: {engine: llamacpp, checkpoint: maker/model, quantization: Q8_0}
  torch: {engine: transformers, checkpoint: maker/eyes, vision: true, dtype: float32, device: cpu}
  own-server:
    engine: openai
    url: http://127.0.0.1:11434/v1
    model: tutor
    key_env: TUTOR_KEY
    voice: nova
    remote: true
    timeout_seconds: 20
  on-modal:
    engine: openai
    env: [AIPROF_MODAL_PROFESSOR]
    model: maker/model
    modal: {service: professor, gpu: A10G, idle_seconds: 60, max_containers: 2, revision: v1}
  voice: {engine: piper, repo: maker/voices, file: voice.onnx}
  ear: {engine: whisper, repo: maker/whisper}
  encoder: {engine: encoder, repo: maker/encoder}
  onnx: {engine: onnx, repo: maker/encoder, file: model.onnx}
  mock: {engine: mock}
