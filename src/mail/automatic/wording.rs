//! The plain words in which servers tell what became of a mail. Phrases are parted by `|`.

const FAILURE: &str = "\
    undeliver|not be delivered|n't be delivered|not delivered|n't delivered|unable to deliver|\
    not able to deliver|n't able to deliver|not deliver|failed to deliver|error delivering|\
    delivery fail|delivery has failed|delivery error|delivery problem|non-delivery|nondeliver|\
    failure notice|mail failure|returned mail|returned to sender|mail system error|did not reach|\
    (failure)|user unknown|unknown user|no such user|invalid recipient|address not found|\
    mailbox is full|mailbox full|over quota|unzustellbar|nicht zugestellt|non remis|non distribué|\
    pas pu être remis|no se puede entregar|no se pudo entregar|non recapitabile|mancato recapito|\
    não é possível entregar|não entregue|onbestelbaar|niet bezorgd|nie można dostarczyć|\
    не доставлено|недоставленное|не удается доставить|δεν ήταν δυνατή η παράδοση|配信不能|\
    送信できません|配信できません|退信|无法送达|未送达";

const DELAY_OR_SUCCESS: &str = "\
    warning message only|only a warning|just a warning|warning only|only a temporary failure|\
    keep trying|keep on trying|continue trying|continue to try|still trying|still being retried|\
    will retry|will be retried|attempts will continue|not yet been delivered|n't been delivered yet|\
    not been delivered yet|not need to resend|no need to resend|not have to resend|\
    has been delayed|is delayed|delivery delayed|delayed mail|(delay)|warning: could not send|\
    was successfully delivered|been successfully delivered|was delivered successfully|\
    been delivered successfully|successful mail delivery|successfully relayed|(relay)|(success)|\
    has been delivered to|was delivered to|recipients or groups is complete|\
    zustellung verzögert|remise retardée|entrega retrasada|recapito ritardato";

/// A last notice may repeat the words of earlier ones.
const FINALITY: &str = "\
    permanent error|permanent fatal|failed permanently|have given up|'ve given up|giving up|\
    gave up|not going to try again|will not be retried|no further attempt|no more attempt|\
    will be deleted from queue|retry timeout exceeded";

/// Whether `text`, in lower case, says that a mail has not arrived, whether for now or for good.
pub fn tells_of_failure(text: &str) -> bool {
    has_any(text, FAILURE) || has_any(text, FINALITY)
}

/// Whether `text`, in lower case, says that a mail has arrived or still may.
pub fn tells_of_delay_or_success(text: &str) -> bool {
    has_any(text, DELAY_OR_SUCCESS) && !has_any(text, FINALITY)
}

fn has_any(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.contains(phrase))
}

/// The first SMTP error code that stands alone, and so is no part of an IP address or an id.
pub fn reply_code(text: &str) -> Option<u16> {
    let words = text.split(|it: char| it.is_whitespace() || ";,()[]<>\"'#".contains(it));
    let mut codes = words.filter_map(|word| {
        let (code, rest) = word.split_at_checked(3)?;
        let is_error = matches!(code.as_bytes(), [b'4' | b'5', b'0'..=b'5' | b'7', b'0'..=b'9']);
        let stands_alone = matches!(rest, "" | "." | ":") || rest.starts_with('-');
        (is_error && stands_alone).then_some(code)
    });
    codes.next()?.parse().ok()
}
