/** Words that show a name to be a person's. In the spelling of latin.ts. They play no part in a match's score. */
import { wordSet } from "./word.ts";

/** Without those that are also everyday words or large places, such as Grant and Virginia. */
export const GIVEN_NAMES =
  wordSet(`aaron abbas abd abdallah abdel abdelaziz abdi abdirahman abdoulaye abdulaziz abdullahi abdulrahman abebe
  abhishek abigail abiodun abubakar achim adam adebayo adel adela adewale aditya adnan adolfo adrian adriana adriano
  agata agnes agnese agneta agnieszka agus agustin ahmet aigars aino aisha aivars ajay ajit akbar akhilesh akira akos
  akram alaa alain alastair alberto albrecht alda aldis alejandra aleksandar aleksander aleksandra aleksandrs aleksi
  alena alessandra alessia alexandru alfons alfonso alfredo algirdas alice alicia alina alireza alison alistair allan
  allen alma almut alojz alok alonso alvaro alvin alvise amadou amal amanda amar amelia amin amina amir amit amitabh
  ammar amparo amy ana anabel anand anas anastasia anatol anatoli anatoliy anatoly anca anders andras andrea andreea
  andreia andrej andris andrius andrzej anette angel angela angelika angelo angus aniko anil anita anja anjali anke
  ankit anna annalena anneli annelies annemarie annette anni annika anselmo antal antanas anthony antje antonella
  antoni antonia antonin antonino antti anupam anurag anwar araceli ari arie arif arjan arjun arkadiusz arkady armando
  armin arnaldo arnaud arne arno arnold artem arto artur arturo arturs arun aruna arunas arvid arvind arvydas ashish
  ashley ashok ashraf ashwini asif astrid attila atul audrey audrius augusto aurel aurelie aurelio axel ayman ayodele
  ayse aziz babatunde babu balaji balazs bambang baptiste barry bart bartlomiej bartolomeo bartosz bashar bashir
  bassam beata beatrice beatriz bela benedetta benedikt bengt benito benoit bente berit bernadette bernardo bernd
  berndt bernhard bertil bertrand bettina beverley beverly bhupendra bilal biljana birgit birgitta birte bjarne bjorn
  blake blanca blanka bodo bogdan bohdan bohumil bohuslav bojan bongani bonnie borge boris borut boyko bozena brad
  bradley brandon branislav branko brenda brendan brent brett brian bridget brigitte britt britta brittany bronislaw
  bruce bruno bryan budi burak burkhard byron caio caleb calin calvin cameron camila camilla camille camilo carina
  carla carlo carmela carmelo carmen carol carola carolina caroline carolyn carrie carsten casey catalin catalina
  catarina caterina cecile cecilia cedric celia celine celso cem cemal cesar chandra chantal charlotte cheryl chiara
  chinedu chloe christa christel christelle christer christian christiane christoph christophe chukwuma cicero cindy
  cinzia ciprian claire clara clare clarence claude claudia claudio cleber clement clifford clive cody colin
  concepcion connie conor constantin consuelo corey corina corinne cornelia cornelis cosimo cosmin courtney craig
  cristian cristiane cristiano cristina cristobal csaba curtis cynthia cyril czeslaw dace dagmar dainis dalia dalibor
  damian damien damir dana daniela danielle danilo danny danuta daria dario darius dariusz darko darrell darren daryl
  davi davide davor dean debra declan deepa deepak dejan delphine denis denise dennis denys derek desmond detlef
  devendra devi dewi dharmendra diana diane dianne didier diego dieter dietmar dietrich dilip dimitar dimitrios
  dimitris dinesh diogo dirk dmitriy dmitry doina dolores domenico domingo domingos dominic dominique donatella donna
  dorin doris dorota dorothea dragan dragos drahomira duane dumitru duncan dusan dustin dwight dylan dzintars eamon
  ebrahim eckhard edgar edgars edilson edita edith edmund edna edoardo edouard edson eduard edvaldo edvard edwin eero
  efrain egidijus eija eileen einar eko elaine elena eleonora eliane elias elijah elin elina elisa elisabetta elke
  elliot elmar elodie eloisa els elsa elvira elzbieta emanuele emeka emerson emese emil emilia emilie emilio emily
  emine emma emmanuel emre endre enrico enzo eoin ercan erdogan eric erica erich erik erika erin erkki erling ernani
  ernesto erol erwin erzsebet esa espen estela esther ethan etienne ettore eugenia eugenio eva evan evelyn everton
  evgeni evgenia evgeniy ewa ezekiel fabian fabiana fabiano fabienne fabio fabiola fabrice fabricio fabrizio fadi
  fahad faisal farah farhad farid farooq fatih fatima fatma fausto fawzi faye federica federico fedor felix femke
  ferdinand ferenc fermin fernanda fernando festus filip filippo finn fiona flavia flavio florence florian florin
  floyd fouad francesca francisca franck franco francoise frans frantisek frauke frederic fredrik frode gabor gabriel
  gabriela gabriele gaetano gail galina ganesh gareth gary gaston gaurav gavin gediminas geert geeta geir gemma
  genevieve gennadiy genowefa georgi georgios geraldine geraldo gerard gerardo gerd gerda gergely gerhard gerrit
  gerson gert gertrud gheorghe gholam giacomo gianfranco gianluca gianni gijs gilbert gilberto gilles gillian gilson
  gintaras giorgi giorgia giorgos giovanna girish gisela gisele giulia giuliano giulio giuseppina glen glenn gloria
  godfrey godwin gonzalo gopal goran gordana gordon govind grace graciela graeme graham grazyna gregoire gregorio
  grigore grzegorz guadalupe gudrun guido guilherme gunilla gunnar gunter gunther guntis gustaf gustav gustavo guy
  gwen gyorgy gyula habib hadi hafiz haji hakan hakim halil halina hamad hamid hamza hana hani hannah hanne hannes
  hannu harald harish haroon hartmut hasan hatice haydar hazel heather hector heidi heidrun heike heikki heiko heinz
  helena helene helga helge helio helmut hemant hendra hendrik henk henning henrik henrique henryk hermann hernan
  herve hideo hilary hilda hilde hildegard hiroshi hisham holger holly horacio horst hossein howard hristo hubert hugh
  hugo hugues humberto huseyin iain ibrahima ida idris ieva ifeanyi ignacio ilaria ildiko ilie ilkka ilona ilse ilya
  ilze imad imran imre inara ines inese inga inge ingeborg ingemar inger ingo ingrid ingvar inmaculada inna ioan ioana
  ioannis ion ionel ionut iqbal irena irene ireneusz irfan irina iris irma irving iryna isabelle ismael ismail issa
  istvan iulian iurie ivana ivars iveta ivica ivo ivone ivor iwona izabela jaana jaap jabulani jacek jackie jacqueline
  jacques jadwiga jafar jagdish jaime jair jakob jalal jamal jamil jan jana janez janice janis janne janos janusz
  jared jari jarmila jarmo jaromir jaroslav jaroslaw jasmine jason javad javed javier jay jeanne jelena jenna jens
  jeroen jerzy jesper jesse jill jim jindrich jiri jitendra jitka joachim joan joanna joanne joao joaquim joaquin
  jochem jochen joel joerg johan johanna joko jolanta jonas jonatan joost jordi jorg jorgen joris jorma josefa
  josefina josep josip josue jouni jovan joyce jozef jozsef juana judit juergen juha jukka julia julian juliana
  juliano julie julien juliette julio julius juozas juraj jurgen jurij juris jussi justin justyna jutta jyoti jyrki
  kai kailash kaj kalle kamal kamil kamila kamlesh kamran karel karen kari karim karin karina karol karolina karsten
  katalin katarina katarzyna katharina kathleen katja katri katrin kavita kazimierz kazuo kees keir keith kelly kemal
  kenji kenneth kerry kerstin kestutis kevin khadija khaled khalil kimmo kipchoge kiran kiril kirill kirsten kirsty
  kishore kjell klaus knut koen kofi koichi koji konrad konstantinos kostas kourosh krasimir krishna kristaps kristen
  kristian kristiina kristin kristina kristof krisztina krystyna krzysztof ksenia kumari kurt kwabena kwaku kwame kyle
  ladislav laetitia laima lajos lakshmi larisa lars lasse laszlo laura laure lauren laurent lauri layla leah leandro
  lech leena leif leila lena lenka lennart leon leonardo leonel leonid leonor lesley leslie leszek leticia lewis liam
  libor lidia lidiya liliana liliya lillian linas linda lindiwe lindsay lindsey lionel lisa lisbeth liubov liudmyla
  liv liviu ljiljana lloyd logan loic lois lorena lorenzo loretta lori lorraine lothar lotta lotte louise lourdes
  luana lubomir lubos luc luca lucas lucia lucian luciana luciano lucie lucio lucy lucyna ludmila ludovic luisa luiz
  luiza lukas lukasz luke lutz lydia lynda lynn lynne lyubov lyudmila maarten maciej madeleine madhav mads magdalena
  magnus mahdi mahendra mahesh maija maike maite maja majid makoto maksim malcolm malgorzata malik malin mamadou
  mandla mandy manfred manish manoj mansour manuela marc marcel marcela marcello marcelo marcia marcin marcio marco
  marcos marcus marek maren margareta margarida margarita margit margot margus mariam marian mariana marianna marianne
  marieke marilyn marina mario marion maris marisa marisol marit marius mariusz marja marjolein marjorie markku marko
  markus marlene marsha marta martha martijn martin martina martine marvin marwan maryam marzena masahiro masao masoud
  massimo matej mateo mateus mateusz matheus mathieu mathilde matias mats matteo matthias matti mattias matus maura
  maureen maurice mauricio maurizio mauro maxim maxime maximilian meena megan mehdi melanie melinda melissa melvin
  meredith merja metin mette mia micaela michaela michal michela michele michelle mihael mihaela mihai mihail mihaly
  mika mikael mikko miklos milena milica milos miloslav milton mindaugas minna mira mircea mireille miriam mirian
  mirjana mirko miroslav miroslaw mladen mogens mohamoud mohan mohsen moises monica monika monique montserrat morris
  morten morteza moses mostafa moussa muhammed mukesh murali murat murilo murray musa mykhaylo myron nabil nadeem
  nader nadezhda nadia nadine nadiya naji nancy nand naomi narayan narendra naresh nasir nasser natalie natalija
  nataliya natasa nathalie naveen nawaz nazir neal neeraj neil nelson nenad nestor ngozi niall niamh nicky nicola
  nicolae nicole nicolo niels nigel nikhil nikita niklas nikola nikolaos nikolaus nikolay nikos nils nilson nilton
  nina nitin nizar nkosinathi nnamdi noah noel noelia nomvula norbert norma norman nour nuno nuri nuria octavio odile
  oksana olaf olav oldrich ole oleksii oliver olivia olivier olle olli olof olusegun oluwaseun ondrej oonagh orhan
  oriol osama osamu oscar oskar osman osvaldo oswaldo otakar otavio otto ousmane outi ovidiu owen padraig paige paivi
  paloma panagiotis pankaj paola pascal pascale pasi pasquale patrice patricio patrik patrizia patryk paula pauli
  paulina pauline paulo pavlina pavol pawel pekka pentti pernilla perry pertti petar petra petre petri petteri philipp
  philippe phyllis pia pierluigi piero piet pieter pilar pirjo pirkko plamen pooja poul prabhakar pradeep prakash
  pramod prasad prashant praveen preben predrag prem priscila priscilla priya przemyslaw qasim quentin rachel rachid
  radek radoslav radoslaw radovan radu rafael rafaela rafal raffaele raffaella raghu ragnar rahim rahul raimonds
  raimundo rainer raisa raivo rajeev rajendra rajesh rajiv raju rakesh ralf ralph raman ramazan ramesh rami ramiro
  ramon ramunas ranjit raphael raquel rasa rashid rastislav raul ravi ravindra razvan recep reginaldo regis reinaldo
  reiner reinhard reinhold rekha remi remigijus renan renata renate renato renaud rene rhonda rhys riad riccardo
  riikka riitta rimantas risto rita roberta robertas rocco rocio rodica rodolfo rodolphe rodrigo roel rogelio roger
  rogerio rohit roland rolando rolf romain roman romuald ronaldo rory rosa rosalba rosana rosangela rosario rosemary
  ross rostislav roy ruben rubens rudi rudiger rudolf rui rumen rune rupert ruslan ruth ruud ryan ryszard saad sabina
  sabine sabrina sachin sadiq saeed salah saleh salim salman salvador salvatore samantha sami samir samira sandeep
  sander sandor sandrine sandro sanja sanjay sanjeev sanna santosh sara sari sasa satish satoshi satu saul saulius
  sayed sayyid scott seamus sean sebastian sebastiao sebastien selim semyon seppo sergey sergio sergiu sergiy serhii
  serkan seth severine seyed shahid shane shankar shannon sharif sharon shashi shaun shawn sheila sheldon sherry
  shigeru shinzo shirley shiv shyam sibusiso siegfried sigrid sigurd silke silvana silvia silvio silviu simon simona
  simone siobhan sipho siti sjoerd slavko slawomir slobodan snezana sofia solange soledad solomon somchai sonia sonja
  sophie soren sorin spencer srdjan srinivas stacey stacy staffan stanimir stanislav stanislaw stavros steen stefania
  stefanie stefano steffen stepan stephan stephane stephanie stephen stewart stig stijn stoyan stuart subhash sudhir
  suleiman suleyman sunil sunita surendra suresh susana susanne sushil sushma suzanne svatopluk svein sven sverre
  svetlana svitlana syed sylvain sylvia sylvie szabolcs szymon tadeusz tahir takashi takeshi talal tamara tamas tammy
  tania tanja tanya tapio tara taras tarek tariq tarja taro tatiana tatyana tendai teodor teodoro teresa terje tessa
  tetiana tetyana thabo thais thandi themba theresa thiago thibault thierry thijs thorsten tiago tibor tiffany tiina
  timo timur tiziana tobias toby todd todor tomas tomasz tomislav tommaso tommi tonya toomas torben torbjorn tord tore
  torsten toshio tracey tracy traian travis trevor trond tudor tuomas tuula tyler udo ugo uldis ulf ulises ulla ulrich
  ulrika ulrike umberto umesh ursel ursula urszula usman ute uwe vaclav vadim vadym valdas valdir valdis valentin
  valentina valentyn valentyna valeria valerie valerio valeriu valeriy valery vanessa vasil vasile vasiliy vasily
  vasyl veikko venkat vera vernon veronica veronique vesa vesna viacheslav vicente victor vijay vikas vikram viktoria
  viktoriya vinay vincenzo vinicius vinod viorel viorica virgil virginie vishal vitalie vitaliy vitaly vitor vittorio
  vivek vivian viviana viviane vladislav vlasta vlastimil vojtech volker vyacheslav vytautas wagner wahyu waldemar
  walid wanda warren wayne wendy werner wesley whitney wiebke wieslaw wilbur wilfried willem willy wilson wim winfried
  witold wladyslaw wlodzimierz wojciech wolfgang wolfram wouter xavier ximena yahya yann yannick yaroslav yasin yasmin
  yasser yaw yelena yevgeny yevhenii yogesh yolanda yoshio younes youssef yuki yuko yulia yuliya yurii yuriy yves
  yvette yvonne zafar zahra zainab zbigniew zdenek zdenka zdravko zdzislaw zeljko zenon zeynep ziad ziya zlatko zoe
  zofia zoltan zoran zsolt zsuzsanna zuzana zygmunt`);

export const FAMILY_NAMES =
  wordSet(`adams ahmadi akhtar alexander almeida alvarez alves andersen anderson andrade araujo arslan aydin bailey
  banerjee barbosa barnes bauer becker begum bennett bianchi brooks campbell cardoso carter carvalho castillo castro
  celik chatterjee chaudhary chavez chowdhury clark clarke collins colombo cooper costa cruz das davies demir desai
  diallo dias diaz dubois dupont durand dvorak edwards esposito evans fernandes ferrari ferreira fischer flores
  freitas gomes gomez goncalves gonzales gupta gutierrez hansen harris henderson herrera hoffmann horvath howard
  hughes hussain ito iyer jackson jansen janssen jenkins jensen jimenez joshi kato kaur kaya kelly kennedy khumalo
  kobayashi koch kovacs kowalczyk kruger larsen lefebvre lima lopes martins mehta mendes mendoza meyer mishra mitchell
  moore morales moreau moreira moreno mukherjee munoz murphy mwangi nagy nair nakamura nascimento navarro ndlovu
  nielsen novak nowak nunes obrien ochieng oconnor okafor oliveira olsen ortiz ozturk pandey parker pedersen pereira
  peters petersen peterson pham phillips popa ramirez ramos rao reddy reyes ribeiro ricci richardson richter rivera
  roberts robertson robinson rocha rodrigues rogers romano romero rossi ruiz russo sahin saito sanders sato schneider
  schulz schwartz simmons soares sousa souza stewart suarez sullivan svoboda szabo takahashi tanaka teixeira thompson
  torres toth traore turner vargas vasquez vazquez verma vieira visser walker walsh watanabe watson weber wright yadav
  yamamoto yildirim yildiz yilmaz`);

/** Patronymics, and family names that are little else. */
export const PERSON_ENDING = /..(?:[oe]vi?y?ch|[oei]vna|enko|chuk|[oe]va|wski|wska|wicz|escu|sson|dottir|oglu|shvili)$/;

/** A common Chinese or Korean family name and a given name, or a Japanese name in its two parts. */
export const EAST_ASIAN_NAME =
  /^(?:[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐许許邓鄧韩韓冯曹彭曾肖蔡潘田董袁叶葉蒋蔣余杜苏蘇程魏吕呂丁沈邱洪廖賴]\p{sc=Han}{1,2}|[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노]\p{sc=Hangul}{2}|\p{sc=Han}{1,3}\s[\p{sc=Han}\p{sc=Hiragana}]{1,4})$/u;
