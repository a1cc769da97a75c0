// What a made-up sentence can say of two names. The wordings are model-written.

export type Kind = "Person" | "Organization" | "Location";

export type Predicate = {
  readonly subject: Kind;
  readonly object: Kind;
  /** From subject to object, or with "~" from object to subject. None, if the wording states no relation of ours. */
  readonly relation?: string;
  /** A relation that the wording may or may not imply. */
  readonly unsure?: string;
  /** Phrases whose first word is a verb's plain form. "_" is the object, and (a|b) a choice. */
  readonly verbs: readonly string[];
  /** What may follow "is", or stand between commas after the subject. */
  readonly complements: readonly string[];
};

export const JOB =
  "(spokesman|spokeswoman|director|manager|researcher|vice president|senior analyst|professor|scientist|lawyer|reporter|technician|designer|chief economist|coach|nurse|pilot|chemist|sales agent|junior clerk|board member|programmer|curator)";
export const CHIEF =
  "(president|chairman|chairwoman|chief executive|head|executive director|secretary general|treasurer|editor|commander|chief financial officer|dean|managing director)";
export const BUSINESS =
  "((software|shipping|mining|drug|food|consulting|steel|travel|publishing|furniture|private|family) (firm|company|group|business)|bank|charity|newspaper|think tank|brewery|research centre|retailer|news agency|trade union)";
const SETTLEMENT = "(town|village|city|suburb|district|port|county|resort|small town|farming community|province)";

const list = (phrases: string) => phrases.split(/\s*;\s*/);

const predicate = (
  subject: Kind,
  object: Kind,
  relation: string | undefined,
  verbs: string,
  complements: string,
  unsure?: string,
): Predicate => ({
  subject,
  object,
  relation,
  unsure,
  verbs: list(verbs),
  complements: list(complements),
});

export const STATING: readonly Predicate[] = [
  predicate(
    "Person",
    "Organization",
    "works_for",
    `work (for|at|with the staff of) _; join _; join _ as a ${JOB}; (run|lead|head|manage|chair|direct) _; serve as ${CHIEF} of _;
     teach at _; take a (job|post|position) (at|with) _; spend (ten|six|twenty) years (at|with) _; handle (sales|security|the accounts|press inquiries) for _;
     (write|drive|report|play) for _; do research at _; earn a living at _; oversee (exports|design|hiring) at _`,
    `a ${JOB} (at|with|for) _; (the |)${CHIEF} of _; employed (by|at) _; on the (staff|payroll|board) of _; _'s (${CHIEF}|${JOB}); a _ (${JOB}|employee|official|executive); in charge of (marketing|research|finance) at _`,
  ),
  predicate(
    "Organization",
    "Person",
    "~works_for",
    `(employ|hire|recruit) _; (appoint|name|promote) _ as its ${CHIEF}; take on _ as a ${JOB}; pay _ a salary`,
    "(led|headed|run|chaired|managed) by _; the employer of _",
  ),
  predicate(
    "Person",
    "Organization",
    "founded",
    "(found|co-found|establish|start|create|launch|form) _; set up _; build _ from (nothing|scratch); help to (found|start) _",
    "(the|a) (founder|co-founder) of _; _'s (founder|co-founder); the (man|woman) who (started|created) _; one of the founders of _",
    "works_for",
  ),
  predicate(
    "Organization",
    "Person",
    "~founded",
    "owe its founding to _; begin as a venture of _",
    "(founded|established|started|created|launched|set up|co-founded) by _; the (brainchild|creation) of _",
    "works_for",
  ),
  predicate(
    "Person",
    "Location",
    "lives_in",
    `(live|reside|settle) in _; (move|retire|emigrate|relocate) to _; make a home in _; call _ home; grow up in _; rent a (flat|room|house) in _;
     raise a family in _; live (quietly|alone|with two children|on a farm) in _`,
    "a (resident|longtime resident|inhabitant) of _; a _ resident; (living|settled|resident|at home) in _; a (farmer|teacher|student|retired nurse|businessman) (from|living in) _",
  ),
  predicate(
    "Location",
    "Person",
    "~lives_in",
    "count _ among its residents; become home to _",
    "(home to|the home of|the home town of) _",
  ),
  predicate(
    "Organization",
    "Location",
    "based_in",
    "(have|keep) its (headquarters|head office|main office|base|seat) in _; operate (from|out of) _; move its (headquarters|head office) to _; run its business from _",
    `(based|headquartered|located|registered) in _; a ${BUSINESS} (based in|headquartered in|in|from|with its head office in) _; a _-based ${BUSINESS}; a _ ${BUSINESS}`,
  ),
  predicate(
    "Location",
    "Organization",
    "~based_in",
    "(host|house) the (headquarters|head office) of _",
    "(home to|the seat of|the headquarters of) _",
  ),
  predicate(
    "Location",
    "Location",
    "located_in",
    "(lie|sit) (in|within) _; belong to _; form part of _; lie in the (north|south|hills|heart) of _",
    `a ${SETTLEMENT} (in|of) _; (in|within|inside|part of) _; (located|situated) in _; the (capital|largest city|oldest town) of _; _'s (capital|main port|second city); a ${SETTLEMENT} in (northern|southern|western|central) _`,
  ),
  predicate(
    "Location",
    "Location",
    "~located_in",
    `(include|contain) _; take in _; have _ as its capital; (cover|include) the ${SETTLEMENT} of _`,
    "the (region|country|state) that (holds|includes) _",
  ),
  predicate(
    "Person",
    "Location",
    "born_in",
    "come into the world in _",
    "born in _; a native of _; a _ native",
    "lives_in",
  ),
  predicate(
    "Person",
    "Location",
    "died_in",
    "die in _; pass away in _; die (at a hospital|of a stroke) in _",
    "(killed|found dead) in _",
    "lives_in",
  ),
  predicate(
    "Person",
    "Organization",
    "studied_at",
    "(study|train|enrol) at _; graduate from _; earn a (degree|doctorate) (at|from) _",
    "a (graduate of|student at) _; educated at _",
  ),
  predicate(
    "Person",
    "Person",
    "married_to",
    "(marry|wed) _",
    "married to _; the (wife|husband|widow|spouse) of _; _'s (wife|husband)",
  ),
  predicate(
    "Person",
    "Person",
    "child_of",
    "have _ as (father|mother)",
    "the (son|daughter|eldest child|youngest son) of _; _'s (son|daughter)",
  ),
  predicate(
    "Organization",
    "Organization",
    "subsidiary_of",
    "operate as a (unit|subsidiary) of _; belong to _",
    "a (subsidiary|unit|division|branch) of _; (owned|wholly owned|controlled) by _",
  ),
];

export const NOT_STATING: readonly Predicate[] = [
  predicate(
    "Person",
    "Organization",
    undefined,
    `(criticise|praise|thank|blame|phone|visit|investigate|audit|mention|attack|defend|warn|admire|distrust|review|photograph|fine) _; (complain|apologise|write|talk|apply|object) to _;
     (buy|order) (a sofa|shares|parts|tickets) from _; (owe|lend) money to _; write (a book|an article|a report) about _; take _ to court; (protest|testify|campaign|compete) against _;
     turn down an offer from _; (read|hear|joke|worry|ask) about _; walk past _; (shop|bank|eat) at _; predict trouble for _; work against _; win a prize from _`,
    `a (critic|customer|client|fan|rival|neighbour|creditor|victim|guest) of _; (angry with|unhappy with|suspicious of|interested in|unknown to|banned by|sued by|accused by|interviewed by|turned down by) _;
     a ${JOB} (suing|investigating|who follows|opposed to) _; an expert on _; no (employee|founder|friend) of _`,
  ),
  predicate(
    "Organization",
    "Person",
    undefined,
    "(criticise|praise|thank|blame|bill|invite|interview|quote|insure|ignore|honour|threaten|reject|refund|overcharge) _; (apologise|write|reply) to _; (send|sell|deliver) a (letter|car|piano) to _; lose a case against _",
    "(criticised|praised|sued|investigated|visited|reviewed|described|mocked|robbed) by _; (popular with|unknown to|in a dispute with|older than) _",
  ),
  predicate(
    "Person",
    "Location",
    undefined,
    `(visit|tour|paint|describe|photograph|avoid|mention|love|criticise|cross) _; (fly|travel|drive|sail|send a parcel) to _; (speak|perform|stop|land|arrive|give a talk|spend a weekend|change trains|attend a meeting) in _;
     (write|dream|read|talk|make a film) about _; (pass|drive) through _; (return|get a letter|import wine) from _; study the history of _`,
    "(on holiday|on a visit|a tourist|a guest|popular|unknown|arrested|stranded) in _; (fond of|curious about|banned from|on the way to|an expert on|a stranger to) _",
  ),
  predicate(
    "Organization",
    "Location",
    undefined,
    `(sell|ship|send|deliver) (grain|tractors|aid|medicine|its goods) to _; (buy|import) (timber|oil|fruit) from _; (advertise|hold a conference|win a contract|lose customers|play a match|run a survey) in _;
     (criticise|avoid|study|map|praise) _; publish a (report|guide) on _; (fly|expand its sales) to _; pull out of _`,
    "(popular|unknown|banned|taxed|little known|on trial) in _; (interested in|worried about|fined by|far from) _; a supplier to _",
  ),
  predicate(
    "Location",
    "Organization",
    undefined,
    "(fine|ban|tax|welcome|thank|sue) _; (buy buses|borrow money) from _",
    "(a market for|a customer of|ignored by|studied by) _",
  ),
  predicate(
    "Location",
    "Location",
    undefined,
    "(border|face|resemble|rival|outgrow|beat|invade|accuse) _; (trade|compete|share a river|sign a treaty) with _; lie (north|south|east|west|ten miles|a long way|across the bay) (of|from) _; (sell water|send aid|send troops) to _",
    "(larger|smaller|older|colder|cheaper) than _; (far from|outside|next to|opposite|twinned with|similar to|linked by rail to|two hours from) _; 40 miles (north|south|east|west) of _",
  ),
  predicate(
    "Person",
    "Person",
    undefined,
    "(meet|phone|thank|interview|beat|replace|blame|advise) _; (argue|dine|travel) with _",
    "a (friend|rival|neighbour|pupil|admirer) of _; (older|taller) than _",
  ),
  predicate(
    "Organization",
    "Organization",
    undefined,
    "(sue|supply|outsell|criticise|undercut) _; (compete|trade|share a stand) with _",
    "a (rival|customer|supplier) of _; (larger|older) than _",
  ),
];
