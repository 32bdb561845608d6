import { stemmer } from '@orama/stemmers/english';

const functionWords = new Set(
  `a about above after again against all also am an and any are aren as at be because been before being below between
  both but by can could couldn d did didn do does doesn doing don done down during each ever few for from had hadn has
  hasn have haven having he her here hers herself him himself his how i if in into is isn it its itself just ll m many
  me might more most much must my myself no nor not of off on once only or other our ours ourselves out over own re s
  same shall she should shouldn so some such t than that the their theirs them themselves then there these they this
  those through to too under until up us ve very was wasn we were weren what when where which while who whom whose why
  will with would wouldn you your yours yourself yourselves`.split(/\s+/),
);

/** Forms that no suffix rule reaches, each group led by its base form. */
const irregularForms = new Map(
  `become became,begin began begun,bite bitten,blow blew blown,break broke broken,bring brought,build built,buy bought,
  catch caught,child children,choose chose chosen,come came,dig dug,draw drew drawn,dream dreamt,drink drank drunk,
  drive drove driven,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,find found,flee fled,fly flew flown,
  foot feet,forget forgot forgotten,forgive forgave forgiven,freeze froze frozen,get got gotten,give gave given,
  go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,keep kept,knife knives,
  know knew known,lead led,learn learnt,leave left,lend lent,lose lost,make made,man men,mean meant,meet met,mouse mice,
  pay paid,person people,ride rode ridden,ring rang,run ran,say said,see saw seen,seek sought,sell sold,send sent,
  shake shook shaken,shoot shot,show shown,sing sang sung,sink sank sunk,sit sat,sleep slept,speak spoke spoken,
  spend spent,stand stood,steal stole stolen,stick stuck,strike struck,swear swore sworn,swim swam swum,take took taken,
  teach taught,tell told,think thought,throw threw thrown,tooth teeth,understand understood,wake woke woken,
  wear wore worn,wife wives,win won,wolf wolves,woman women,write wrote written`
    .split(/,\s*/)
    .map((group) => group.split(' '))
    .flatMap(([base = '', ...forms]) => forms.map((form) => [form, base] as const)),
);

/** The stem of a word, or nothing for a word that only does grammar. */
export function englishStem(word: string): string | undefined {
  return functionWords.has(word) ? undefined : stemmer(irregularForms.get(word) ?? word);
}
