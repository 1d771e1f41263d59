//! The English of answers. The longest phrase that fits is the one that is read.

use crate::answer::{Cue, Vocabulary, Word};

pub(crate) static VOCABULARY: Vocabulary = Vocabulary {
    words: WORDS,
    cues: CUES,
    plural: super::grammar::many,
    printed_heading: "crossing|trip",
    printed_footer: "Assumed",
    printed_impossible: "Impossible: this puzzle has no plan.",
};

#[rustfmt::skip]
const WORDS: &[(Word, &str)] = &[
    (Word::Go, "go|goes|went|going|row|rows|rowed|rowing|sail|sails|sailed|paddle|paddles|paddled|travel|travels|\
        travelled|traveled|walk|walks|walked|run|runs|ran|come|comes|came|coming|head|heads|headed|ride|rides|rode|\
        steer|steers|drive|drives|set off|sets off|make the trip|makes the trip|make the crossing|makes the crossing"),
    (Word::Cross, "cross|crosses|crossed|crossing the river|crossing the bridge|crossing together|cross over|\
        crosses over"),
    (Word::Return, "return|returns|returned|returning"),
    (Word::Carry, "take|takes|took|taken|bring|brings|brought|carry|carries|carried|ferry|ferries|ferried|transport|\
        transports|transported|move|moves|moved|send|sends|sent|escort|escorts|help|helps|lead|leads|accompany|accompanies"),
    (Word::Carrying, "taking|bringing|carrying|ferrying|transporting|moving|sending"),
    (Word::Board, "board|boards|boarded|load|loads|pick|picks|picked|picking|get|gets|got|grab|grabs|fetch|fetches|\
        collect|collects|retrieve|retrieves|put|puts|place|places|enter|enters|climb|climbs|hop|hops|step into|\
        steps into|get back in|gets back in|get back into|gets back into|get back on|gets back on|\
        embark|embarks"),
    (Word::Stay, "leave|leaves|leaving|left behind|left alone|left with|left on|left at|left together|is left|\
        are left|drop|drops|dropped|dropping|unload|unloads|unloading|deposit|deposits|put down|puts down|set down|\
        sets down|get out|gets out|get off|gets off|step out|steps out|step off|steps off|disembark|disembarks|exit|exits|stay|\
        stays|stayed|staying|remain|remains|wait|waits|waiting|stand|stands|sit|sits|arrive|arrives|arrived|reach|\
        reaches|reached|land|lands|join|joins|start with|starts with|start on|starts on|start at|starts at|begin|\
        begins|eat|eats|eaten|eating|harm|harms|attack|attacks|outnumber|outnumbers|outnumbered|keep|keeps|hold|\
        holds|ensure|ensures|prevent|prevents|means|works|completes|solves|matters|costs|hands|gives|tie|ties|\
        secure|secures|puzzle|problem|riddle|safe|done|finished|complete|completed|solved|success|reunited"),
    (Word::Is, "is|are|was|were|be|been|being|'s|'re"),
    (Word::Has, "has|have|had|'ve"),

    (Word::Out, "across|over|forward|forwards|outbound|outward"),
    (Word::Back, "back|backward|backwards|inbound"),
    (Word::From, "from"),
    (Word::To, "to|towards|toward|onto"),
    (Word::At, "at|on|in|into|inside"),
    (Word::Home, "original|starting|start|initial|near|home|origin|source|this side|this bank|first side|first bank"),
    (Word::Away, "far|destination|target|goal|finish|second side|second bank|end side"),
    (Word::Other, "other|opposite"),
    (Word::Side(0), "left|L"),
    (Word::Side(1), "right|R"),
    (Word::Side(2), "west|western"),
    (Word::Side(3), "east|eastern"),
    (Word::Side(4), "south|southern"),
    (Word::Side(5), "north|northern"),
    (Word::Side(6), "side A|bank A|side X|side 1|bank 1"),
    (Word::Side(7), "side B|bank B|side Y|side 2|bank 2"),
    (Word::Bank, "bank|banks|side|sides|shore|riverbank|point|end"),

    (Word::With, "with|along with|together with|accompanied by|by"),
    (Word::Alone, "alone|by himself|by herself|by yourself|by itself|by themselves|by myself|on his own|on her own|\
        on your own|solo|empty|empty-handed|empty handed|with nothing|with no one|without anything|without anyone|\
        without any cargo|without cargo|without any items|without any animals|nothing|none|nobody|unaccompanied"),
    (Word::He, "he|she|you|I|man|boatman|ferryman|himself|herself|yourself"),
    (Word::It, "it|him|them"),
    (Word::They, "they|we|both|the pair|the two of them"),
    (Word::Everyone, "everyone|everybody|everything|all"),
    (Word::Number(0), "zero"),
    (Word::Number(1), "one|single|a single|another"),
    (Word::Number(2), "two"),
    (Word::Number(3), "three"),
    (Word::Number(4), "four"),
    (Word::Number(5), "five"),
    (Word::Number(6), "six"),
    (Word::Number(7), "seven"),
    (Word::Number(8), "eight"),
    (Word::Number(9), "nine"),
    (Word::Number(10), "ten"),
    (Word::Number(11), "eleven"),
    (Word::Number(12), "twelve"),
    (Word::Number(20), "twenty"),
    (Word::Article, "a|an"),
    (Word::Unit, "minute|minutes|min|mins|second later|seconds|sec|secs|hour|hours|kg|kilograms|pounds|lb|lbs|units"),
    (Word::Step, "step|trip|crossing|journey|round|stage|leg"),

    (Word::And, "and|plus|as well as"),
    (Word::Then, "then|but|next|afterwards|afterward|after that|after this|finally|lastly|however|so|now|thus"),
    (Word::Aside, "because|since|as|so that|so as|in order|which|who|where|while|whereas|when|once|after|before|\
        until|for|without|though|although|having|ensuring|making|keeping|allowing|completing|preventing|avoiding|\
        resulting|joining|reuniting|totaling|totalling|giving|using|knowing|thereby|such that"),
    (Word::If, "if|unless|suppose|supposing|otherwise|whether|assuming|imagine"),
    (Word::Unsure, "not|never|cannot|'t|no|someone|somebody|something|anyone|anything|either|or|maybe|perhaps|would|\
        could|might|instead|rather"),
    (Word::Modal, "must|should|can|will|shall|'ll|need to|needs to|has to|have to|may"),
    (Word::State, "state|status|position|positions|situation|result|remaining items|current|currently|initially|\
        total|elapsed|cumulative|cost|note|reason|why|check"),
    (Word::Thing, "boat|raft|canoe|lift|elevator|river|water|stream|lake|bridge|torch|flashlight|lantern|lamp|light"),
    (Word::Filler, "the|his|her|their|your|its|of|this|that|these|those|there|here|again|once more|once again|also|\
        too|just|only|simply|still|first|firstly|second|secondly|third|thirdly|fourth|fifth|sixth|seventh|eighth|\
        ninth|tenth|eleventh|last|final|time|this time|one last time|one final time|one more time|a second time|\
        a final time|for the last time|for the final time|for the second time|for a second time|at last|in the end|\
        together|at once|at the same time|simultaneously|safely|successfully|carefully|quickly|immediately|directly|\
        straight|slowly|easily|up|off|down|out|along|aboard|behind|with him|with her|with you|with them|with me|let|\
        lets|let's|let's say|say|let us|please|person|persons|people|individuals|passenger|passengers|traveller|travellers|\
        traveler|travelers|item|items|more|remaining|same|fastest|slowest|faster|slower|quickest|way|action|answer|\
        solution|plan|steps|use|uses|proceed to|proceeds to|start by|starts by|begin by|begins by|so far|OK|okay"),
];

#[rustfmt::skip]
const CUES: &[(Cue, &str)] = &[
    (Cue::NoPlan, "impossible|unsolvable|insoluble|infeasible|not possible|isn't possible|not solvable|isn't solvable|\
        not feasible|no solution|no solutions|no valid solution|no possible solution|no feasible solution|no plan|\
        no valid plan|no legal plan|no such plan|no valid sequence|no way|no possible way|cannot be solved|\
        can't be solved|cannot be achieved|unattainable|unachievable|cannot be done|can't be done|not have a solution|doesn't have a solution|\
        cannot be completed|can't be completed|cannot succeed|can't succeed|cannot all cross|cannot all get across|\
        cannot get everyone across|can't get everyone across|cannot get everything across"),
    (Cue::Plain, "it|is|'s|there|are|has|does|the|this|that|a|my|our|\
        unfortunately|conclusion|final|best|optimal|correct|actual|corrected|shortest|exists|\
        exist|indeed|simply|mathematically|status|verdict|result|to solve|to get|to cross|to bring|to move|to transport|\
        to complete|to do|to|for|all|everyone|everybody|them|people|travellers|travelers|across|over|the other side|\
        river|bridge|crossing|safely|in|within|under|with|given|these|those|stated|as stated|of|minutes|or less|\
        no more than|at most|time|times|limit|conditions|constraints|rules|I conclude that"),
    (Cue::Puzzle, "puzzle|problem|task|instance|riddle"),
    (Cue::Narrower, "fewer|less|shorter|better|faster|quicker|cheaper|further|improve|beat|eat|eats|eaten|harm|\
        without|other than|avoid|around"),
    (Cue::Denial, "not|never|'t|nothing|none|neither|nor|nobody|no one|without|avoid|avoids|avoiding|prevent|\
        prevents|preventing"),
    (Cue::Supposition, "if|unless|whether|otherwise|would|could|might|maybe|perhaps|suppose|or|either|for example|\
        for instance|e.g|such as|seem|seems"),
    (Cue::Therefore, "so|thus|therefore|hence|consequently|in conclusion|in short"),
    (Cue::Because, "because|since"),
    (Cue::Amends, "edit:|erratum|change step|replace step|swap step|swap steps|skip step|skip steps|delete step|\
        remove step|drop step|insert a step|I meant|should read|should have been|we can do better|I can do better"),
    (Cue::Repeats, "repeat|repeats|repeating|do the same|does the same|and so on|likewise|similarly"),
    (Cue::No, "no|nope"),
    (Cue::Wrong, "wrong|incorrect|not right|not correct|isn't right|isn't correct|my mistake|made a mistake|\
        made an error|a mistake in|an error in|was a mistake|is a mistake|oops|scratch that|take that back|\
        take it back.|I take it back|retract|I withdraw|withdrawn|I disagree|I misread|I misunderstood|\
        forget that|cross that out|disregard|ignore that|ignore this|ignore the above|never mind|try again|\
        start over|start again|redo|give up|not sure|not my answer|not the answer"),
    (Cue::Fails, "fails|failed|not work|doesn't work|won't work|didn't work|invalid|not valid|isn't valid|illegal|\
        not legal|not allowed here|breaks|broke|violates|violated|exceeds|exceeded|exceeding|too long|too slow|\
        too many|over the limit|over budget|dead end|stuck"),
    (Cue::Solvable, "solvable|a plan exists|a solution exists|there is a plan|there is a solution|can be solved|\
        can be done|it is possible"),
    (Cue::Rethink, "wait,|wait.|wait!|wait -|wait —|wait no|but wait|actually|hmm|hmmm|hold on|on second thought|on reflection|\
        let me try|let's try|let me reconsider|let me rethink|let me think|correction|or rather"),
    (Cue::Reservation, "however|but|unfortunately|minimum|minimal|cannot|can't|closest|typo|more than|longer than|\
        classic version|standard version|original version"),
    (Cue::Answer, "answer|solution|plan|moves|steps|crossings|sequence|path|schedule|strategy|here is|here's|\
        as follows|corrected|revised"),
    (Cue::Commentary, "explanation|explain|explained|verify|verifying|verification|check|checking|validation|\
        validate|confirm|why|reason|reasoning|proof|note|notes|key|insight|insights|analysis|walkthrough|summary|recap|breakdown|\
        alternative|alternatively|variation|variant|tip|tips|mistakes"),
    (Cue::Listing, "rule|rules|constraint|constraints|conflict|conflicts|restrictions|forbidden|pairs|unsafe|feuds|\
        enemies|state|positions|at the end|at the start|characters|participants|entities|travellers|travelers|\
        people|items|names|groups|couples|times|weights|speeds|options|possible|candidates|legend|given|example"),
    (Cue::Placeholder, "name|names|who|someone|traveller|traveler|passenger|place|destination"),
    (Cue::LoadColumn, "aboard|boat|load|loads|cargo|passenger|passengers|move|moves|action|actions|crossing|crosses|\
        cross|who|trip|description|movement|travellers|travelers|people|persons|carries|takes"),
    (Cue::RouteColumn, "direction|dir|way|route"),
];
