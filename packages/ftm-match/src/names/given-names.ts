/** Names that stand for one another although they are spelt far apart: short forms, and forms in other languages. */
import { soundOf } from "./sound.ts";

const GROUPS = `abraham abe ibrahim avraham,albert bert al,alfred fred alf,andrew andy drew andre andreas andrei andriy andres andrzej,
alexander alex aleksandr oleksandr aliaksandr alexandre alejandro alessandro sasha sandy,alexei aleksey oleksiy aliaksei,
alexandra alex sasha sandra oleksandra,anthony tony antonio antoine anton,anna ann anne annie hanna ganna,arthur art,
barbara barb,benjamin ben benny binyamin,bernard bernie,catherine katherine kathryn kate katie kathy cathy ekaterina kateryna katya,
charles charlie chuck chas carl karl carlos,christopher chris kit,christine christina chris,christina tina,daniel dan danny,david dave,
deborah debbie deb,dmitry dmytro dzmitry dima,donald don,dorothy dot dolly,douglas doug,edward ed eddie ted ned eduardo,
eleanor ellen helen nell nellie nora,frances fanny fran,sarah sally sadie,martha patty mattie,isaac ike,horace horatio,
herbert bert herb,alan al,archibald archie,augustus gus,ernest ernie,isabel isabella bella,janet jane jenny jean,
jessica jess,judith judy,kimberly kimberley,mitchell mitch,nathaniel nathan nate nat,pamela pam,randall randy,reginald reg reggie,
rodney rod,russell russ,sidney sid,stanley stan,terence terry,vincent vince,
elena olena helen helena alena,elizabeth liz lizzie beth betty betsy eliza elisabeth,eugene gene evgeny yevhen yauhen,
francis frank francisco francois franz francesco paco,frederick fred freddie friedrich fritz,gennady gena hennadiy,
george geordie georg georgy jorge giorgio,gerald jerrold gerry jerry,jeremy jerome jerry,jefferson jeff,jesus chuy,gregory greg grigory hryhoriy,harold harry hal,henry harry hank henri heinrich enrique,
igor ihor ihar,jacob jake yakov jakub,james jim jimmy jamie jas,jeffrey jeff geoffrey geoff,jennifer jen jenny,
john jack johnny jon jean sean ian johann johannes hans juan giovanni,jonathan jon,joseph joe joey jose josef giuseppe yusuf iosif pepe,
joshua josh,kenneth ken kenny,konstantin kostiantyn constantine,lawrence larry laurence,leonard len leo,louis lou luis ludwig luigi,
margaret maggie meg peggy marge greta,mary maria marie molly polly,matthew matt,michael mike mick mickey mikhail mykhailo miguel michel misha,
muhammad mohammed mohamed mohamad mohd muhd mhd md mehmet magomed,nicholas nick nicolas nikolai mykola mikalai,oleg oleh aleh,olga olha volha,
patricia pat patty trish,patrick pat paddy,paul pavel pavlo pablo paolo,peter pete pyotr petr petro piotr pierre pedro pietro,
philip phil felipe,raymond ray,rebecca becky,richard rick ricky dick rich ricardo,robert bob bobby robin rob robbie bert roberto,
ronald ron ronnie,samuel sam sammy,sergei serhiy siarhei serge,stephen steven steve stefan stepan esteban,susan sue susie,
theodore ted theo teddy,thomas tom tommy thos,timothy tim,victoria vicky,vladimir volodymyr uladzimir vova,walter walt wally,
william bill billy will willie wm wilhelm guillermo guillaume,zachary zach zack,
kim gim,lee yi ri rhee,park pak bak,choi choe,jong jung chung,un eun,yong young,zhang chang cheung,wang wong,chen chan,
huang hwang wong,zhou chou chow,zhao chao,xu hsu,xie hsieh,cai tsai,guo kuo kwok,liu lau,lin lam,wu ng,jiang chiang`;

/** As they are spelt here. */
export const GROUPED_NAMES: ReadonlySet<string> = new Set(GROUPS.split(/[\s,]+/));

let groupsBySound: Map<string, number[]> | undefined;

/** A short form may belong to several names, which are not thereby forms of each other. */
export function givenNameGroups(sound: string): readonly number[] | undefined {
  groupsBySound ??= readGroups();
  return groupsBySound.get(sound);
}

function readGroups(): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  GROUPS.split(",").forEach((names, group) => {
    for (const sound of names.trim().split(" ").map(soundOf)) groups.set(sound, [...(groups.get(sound) ?? []), group]);
  });
  return groups;
}
