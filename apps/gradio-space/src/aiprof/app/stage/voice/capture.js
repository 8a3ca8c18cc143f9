// Opens the microphone, and says in plain words why when it cannot.
// Automatic gain would raise the professor's echo to the level of the student's voice.
const AUDIO = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: false };

const REASONS = {
  NotAllowedError: "the microphone is blocked for this page. Allow it in the address bar to talk",
  NotFoundError: "no microphone was found",
  NotReadableError: "another program is using the microphone",
};

export const voiceOff = (reason) => `Voice is off: ${reason}. You can still type questions.`;

// Why no microphone can ever be had on this page, or "".
export function obstacle() {
  if (!isSecureContext) return voiceOff("browsers allow a microphone only over HTTPS or on localhost");
  if (!navigator.mediaDevices || !window.AudioWorkletNode) return voiceOff("this browser cannot record");
  return "";
}

// `onFrame(pcm, peak)` is called about thirty times a second until `close()`.
export async function capture(onFrame, onEnded) {
  if (obstacle()) throw new Error(obstacle());
  const context = new AudioContext();
  let stream;
  const close = () => {
    for (const track of stream?.getTracks() ?? []) track.stop();
    context.close();
  };
  try {
    const worklet = context.audioWorklet.addModule(new URL("capture-worklet.js", import.meta.url));
    [stream] = await Promise.all([navigator.mediaDevices.getUserMedia({ audio: AUDIO }), worklet]);
    const node = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    node.port.onmessage = ({ data }) => onFrame(data.pcm, data.peak);
    // Some browsers run only nodes that lead to the speakers. This one's output is silence.
    context.createMediaStreamSource(stream).connect(node).connect(context.destination);
    await context.resume();
  } catch (error) {
    close();
    throw new Error(voiceOff(REASONS[error.name] ?? "the microphone could not be opened"));
  }
  stream.getAudioTracks()[0].onended = onEnded;
  return { stream, close };
}
