//! Plays through PulseAudio or PipeWire, with no C library. Each sound has a thread and a
//! connection of its own, and the server mixes them. So nothing is held between sounds, and a
//! server may come and go.

use std::error::Error;
use std::io::Read;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use hound::WavReader;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec,
};

/// More are dropped. PulseAudio takes 64 connections from all programs together.
const MOST_AT_ONCE: usize = 16;
/// How long the server may take over an answer.
const PATIENCE: Duration = Duration::from_secs(2);
/// Or a server that has stalled would come back with all its missed sounds at once.
const TOO_LATE: Duration = Duration::from_secs(1);
/// What is asked of the server. It gets the whole sound at once, so it cannot run dry.
const LATENCY_MILLIS: u32 = 40;
/// Silence before each sound. PulseAudio starts a stream in the block that it has already mixed,
/// a quarter of the latency, and whatever records or relays its output misses that part.
const LEAD_MILLIS: u32 = 15;
/// Silence after each sound, since closing a stream drops what the device has yet to play.
const TAIL_MILLIS: u32 = 200;

/// `wav` has 16 bits, and one channel or two.
pub fn play(wav: Arc<[u8]>, gain: f32) {
    static PLAYING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
    if Arc::strong_count(&PLAYING) <= MOST_AT_ONCE {
        let place = PLAYING.clone();
        // Sound is a nicety: whatever fails leaves the game silent, and no worse.
        let _ = thread::Builder::new().spawn(move || {
            let _ = play_to_the_end(&wav, gain);
            drop(place);
        });
    }
}

fn play_to_the_end(wav: &[u8], gain: f32) -> Result<(), Box<dyn Error>> {
    let asked = Instant::now();
    let mut server = Server::connect()?;
    if asked.elapsed() > TOO_LATE {
        return Ok(());
    }
    let wav = WavReader::new(wav)?;
    let (channels, sample_rate) = (wav.spec().channels as u8, wav.spec().sample_rate);
    let length = Duration::from_secs(wav.duration().into()) / sample_rate;
    let bytes_in = |millis| sample_rate * millis / 1000 * u32::from(channels) * 2;

    let mut samples = vec![0; bytes_in(LEAD_MILLIS) as usize];
    // The stream's own volume is left to the player's mixer.
    for sample in wav.into_samples::<i16>() {
        samples.extend(((f32::from(sample?) * gain).round() as i16).to_le_bytes());
    }
    samples.resize(samples.len() + bytes_in(TAIL_MILLIS) as usize, 0);

    let mut props = Props::new();
    props.set(Prop::MediaName, c"Minesweeper");
    props.set(Prop::MediaRole, c"game");
    let reply = server.ask(Command::CreatePlaybackStream(PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels, sample_rate },
        channel_map: if channels == 1 { ChannelMap::mono() } else { ChannelMap::stereo() },
        buffer_attr: BufferAttr { target_length: bytes_in(LATENCY_MILLIS), ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        ..Default::default()
    }))?;
    let (_, CreatePlaybackStreamReply { channel, .. }) =
        protocol::read_reply_message(&mut &reply[..], server.version)?;
    protocol::write_memblock(&mut server.socket, channel, &samples, 0)?;
    server.socket.set_read_timeout(Some(length + PATIENCE))?;
    server.ask(Command::DrainPlaybackStream(channel))?;
    Ok(())
}

struct Server {
    socket: UnixStream,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket, version: protocol::MAX_VERSION };

        // A server that needs no cookie still wants one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply = server.ask(Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        let (_, AuthReply { version, .. }) =
            protocol::read_reply_message(&mut &reply[..], server.version)?;
        server.version = server.version.min(version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Minesweeper");
        server.ask(Command::SetClientName(props))?;
        Ok(server)
    }

    /// The whole message that answers the command, which may be a refusal.
    fn ask(&mut self, command: Command) -> Result<Vec<u8>, ProtocolError> {
        // Any number will do but 0, which PipeWire takes for "no drain was asked for".
        protocol::write_command_message(&mut self.socket, 1, &command, self.version)?;
        loop {
            let mut message = vec![0; protocol::DESCRIPTOR_SIZE];
            self.socket.read_exact(&mut message)?;
            let length = protocol::read_descriptor(&mut &message[..])?.length;
            (&self.socket).take(length.into()).read_to_end(&mut message)?;
            // Anything else is news of the stream, which needs no answer.
            if let Ok(_) | Err(ProtocolError::ServerError(_)) =
                protocol::read_ack_message(&mut &message[..])
            {
                return Ok(message);
            }
        }
    }
}
