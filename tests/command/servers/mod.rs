//! Real mail servers on loopback: aiosmtpd delivers to Maildirs, which Dovecot serves.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use lettre::address::Envelope;
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Certificate, Tls, TlsParameters};
use lettre::{SmtpTransport, Transport};
use tempfile::TempDir;

/// Every account's.
pub const PASSWORD: &str = "wooden-horse-1184";
pub const UMPIRE: &str = "umpire@example.org";
/// The umpire's, for XOAUTH2 alone.
pub const TOKEN: &str = "ya29.a-token-for-an-hour";
const USERS: [&str; 3] = [UMPIRE, "greeks@example.org", "trojans@example.org"];

/// Debian's, which can see its aiosmtpd.
const PYTHON: &str = "/usr/bin/python3";
const DOVECOT: &str = "/usr/sbin/dovecot";
/// Dovecot will not touch mail as root.
const NOBODY: u32 = 65534;

/// The address of one of eight more accounts.
pub fn member(number: usize) -> String {
    format!("member{number}@example.org")
}

/// Both servers, which stop when this is dropped.
pub struct Servers {
    pub smtp: Smtp,
    pub imap: Dovecot,
    home: Home,
}

impl Servers {
    pub fn start() -> Self {
        let home = Home::new();
        Self { smtp: Smtp::start(&home), imap: Dovecot::start(&home), home }
    }

    /// The certificate of the authority that signed the servers' own, for 127.0.0.1.
    pub fn authority(&self) -> PathBuf {
        self.home.path("authority.pem")
    }

    pub fn maildir(&self, address: &str) -> PathBuf {
        self.home.path("mail").join(address)
    }

    /// Moves the umpire's new mail to the folder that Dovecot calls junk, as a filter would.
    pub fn file_as_junk(&self) {
        let maildir = self.maildir(UMPIRE);
        let make = "mkdir -p .Unwanted/new .Unwanted/cur .Unwanted/tmp";
        self.home.run(&format!("cd {} && {make} && mv new/* .Unwanted/new", maildir.display()));
    }

    pub fn drop_in_mid_message(&self) {
        self.home.write("drop", "");
    }

    pub fn refuse(&self, address: &str, reply: &str) {
        self.home.write("refuse", &format!("{address} {reply}"));
    }

    /// Turns both switches off.
    pub fn mend(&self) {
        for switch in ["drop", "refuse"] {
            fs::remove_file(self.home.path(switch)).ok();
        }
    }

    /// Sends a message as a player's mail program does, with STARTTLS and a login.
    pub fn submit(&self, from: &str, to: &str, message: &[u8]) {
        let authority = Certificate::from_pem(&fs::read(self.authority()).unwrap()).unwrap();
        let tls = TlsParameters::builder("127.0.0.1".into()).add_root_certificate(authority);
        let transport = SmtpTransport::builder_dangerous("127.0.0.1")
            .port(self.smtp.starttls)
            .tls(Tls::Required(tls.build().unwrap()))
            .credentials(Credentials::new(from.into(), PASSWORD.into()))
            .build();
        let envelope = Envelope::new(from.parse().ok(), vec![to.parse().unwrap()]).unwrap();
        transport.send_raw(&envelope, message).unwrap();
    }

    /// The messages delivered to `address` since it last looked, oldest first.
    pub fn collect(&self, address: &str) -> Vec<Vec<u8>> {
        let maildir = self.maildir(address);
        let mut new: Vec<_> =
            fs::read_dir(maildir.join("new")).into_iter().flatten().flatten().collect();
        new.sort_by_key(|entry| entry.metadata().unwrap().modified().unwrap());
        let open = |entry: fs::DirEntry| {
            let message = fs::read(entry.path()).unwrap();
            let seen = format!("cur/{}:2,S", entry.file_name().display());
            fs::rename(entry.path(), maildir.join(seen)).unwrap();
            message
        };
        new.into_iter().map(open).collect()
    }
}

/// The servers' folder. They run as its owner.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        // Not $TMPDIR, which may be closed to that owner, or too long a path for a socket.
        let home = Self(tempfile::tempdir_in("/tmp").unwrap());
        if home.0.path().metadata().unwrap().uid() == 0 {
            chown(home.0.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let users = USERS.map(String::from).into_iter().chain((0..8).map(member));
        home.write(
            "users",
            &String::from_iter(users.map(|it| format!("{it}:{{PLAIN}}{PASSWORD}\n"))),
        );
        home.write("tokens", &format!("{UMPIRE}:{{PLAIN}}{TOKEN}\n"));
        let certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        home.run(&format!("{certify} -subj /CN=authority -keyout ca.key -out authority.pem"));
        home.run(&format!(
            "{certify} -subj /CN=server -keyout server.key -out server.pem \
             -CA authority.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ));
        home.run("mkdir mail");
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        let owner = self.0.path().metadata().unwrap();
        fs::write(self.path(name), text).unwrap();
        chown(self.path(name), Some(owner.uid()), Some(owner.gid())).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let (owner, mut command) = (self.0.path().metadata().unwrap(), Command::new(program));
        command.current_dir(&self.0).uid(owner.uid()).gid(owner.gid());
        command.env_clear().env("PATH", "/usr/bin:/bin");
        command
    }

    fn run(&self, line: &str) -> String {
        let output = self.command("/bin/sh").args(["-c", line]).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Starts a server, whose complaints go to `log`.
    fn spawn(&self, command: &mut Command, log: &str) -> Child {
        let started = command.stderr(File::create(self.path(log)).unwrap()).spawn();
        started.unwrap_or_else(|error| panic!("{command:?}: {error}; .ci/run installs it"))
    }

    fn log(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }
}

pub struct Smtp {
    pub starttls: u16,
    pub tls: u16,
    /// A port that refuses every connection.
    pub down: u16,
    process: Child,
}

impl Smtp {
    fn start(home: &Home) -> Self {
        home.write("smtp_server.py", include_str!("smtp_server.py"));
        let mut command = home.command(PYTHON);
        command.arg("smtp_server.py").stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut process, mut line) = (home.spawn(&mut command, "smtp.log"), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let ports: Vec<u16> = line.split_whitespace().map(|port| port.parse().unwrap()).collect();
        let [starttls, tls, down] = ports[..] else { panic!("aiosmtpd: {}", home.log("smtp.log")) };
        Self { starttls, tls, down, process }
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

pub struct Dovecot {
    pub starttls: u16,
    pub tls: u16,
    process: Child,
}

impl Dovecot {
    /// Dovecot cannot choose its ports, and a free one may be taken before it binds.
    fn start(home: &Home) -> Self {
        let started = (0..3).find_map(|_| {
            let mut dovecot = Self::launch(home);
            dovecot.comes_up(&home.path("run/master.pid")).then_some(dovecot)
        });
        started.unwrap_or_else(|| panic!("Dovecot: {}", home.log("imap.log")))
    }

    fn launch(home: &Home) -> Self {
        let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [starttls, tls] = free.map(|listener| listener.local_addr().unwrap().port());
        let configuration = include_str!("dovecot.conf")
            .replace("@HOME@", home.0.path().to_str().unwrap())
            .replace("@USER@", &home.run("id -un"))
            .replace("@GROUP@", &home.run("id -gn"))
            .replace("@IMAP@", &starttls.to_string())
            .replace("@IMAPS@", &tls.to_string());
        home.write("dovecot.conf", &configuration);
        let mut command = home.command(DOVECOT);
        command.args(["-F", "-c"]).arg(home.path("dovecot.conf"));
        Self { starttls, tls, process: home.spawn(&mut command, "imap.log") }
    }

    /// It writes its process's number once it listens.
    fn comes_up(&mut self, pid_file: &Path) -> bool {
        let limit = Instant::now() + Duration::from_secs(60);
        while self.process.try_wait().unwrap().is_none() && Instant::now() < limit {
            if pid_file.exists() {
                return true;
            }
            thread::sleep(Duration::from_millis(20));
        }
        false
    }
}

impl Drop for Dovecot {
    /// With SIGTERM, so that it stops its own children.
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            let stop = format!("kill {}", self.process.id());
            Command::new("sh").args(["-c", &stop]).status().and_then(|_| self.process.wait()).ok();
        }
    }
}
