import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../local/hooks/use-session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PageLoading } from '../../ui/spinner.tsx';
import { useModule } from '../../ui/use-module.ts';

const RETURN = { redirect: '/collaborate#boutique' };

const PROMISES = [
  [
    'One client at a time',
    'Her photo, designs and measurements are hers. The next client sees none of them.',
  ],
  ['A whole day offline', 'Appointments need no Wi-Fi, and reach your other tablets afterwards.'],
  ['From fitting room to order', 'Ask for a quote on her behalf, or send her designs to her phone.'],
] as const;

const loadDesk = (): Promise<typeof import('./application-desk.tsx')> => import('./application-desk.tsx');

export function BoutiqueSection(): ReactElement {
  const { status, account } = useSession();
  const desk = useModule(loadDesk, status === 'signed-in');
  return (
    <section id="boutique" aria-labelledby="boutique-title" className="scroll-mt-20 border-t border-rule">
      <div className="page grid grid-cols-1 gap-x-24 gap-y-10 py-12 md:py-20 lg:grid-cols-[5fr_6fr]">
        <div className="max-w-lg">
          <p className="eyebrow text-accent">Boutique mode</p>
          <h2 id="boutique-title" className="headline mt-4 text-4xl md:mt-6 lg:text-6xl">
            The studio, in your shop
          </h2>
          <dl className="mt-8 border-t border-rule">
            {PROMISES.map(([term, text]) => (
              <div key={term} className="border-b border-rule py-4">
                <dt className="headline text-2xl">{term}</dt>
                <dd className="mt-1.5 text-[0.9375rem] leading-relaxed text-muted">{text}</dd>
              </div>
            ))}
          </dl>
        </div>
        <div className="self-start bg-linen p-5 sm:p-10">
          {status !== 'signed-in' && <SignInFirst />}
          {status === 'signed-in' &&
            (desk ? <desk.ApplicationDesk key={account.id} accountId={account.id} /> : <PageLoading />)}
        </div>
      </div>
    </section>
  );
}

function SignInFirst(): ReactElement {
  return (
    <>
      <h3 className="headline text-3xl">Apply with your shop's account</h3>
      <p className="mt-3 text-sm leading-relaxed text-muted">
        Your tablets will all sign in with it, so make it with an address that belongs to the shop. You will
        come back here to apply.
      </p>
      <div className="mt-7 flex flex-wrap gap-3 *:grow">
        <Link to="/auth" search={{ tab: 'signup', ...RETURN }} className={buttonClass('solid')}>
          Create an account
        </Link>
        <Link to="/auth" search={RETURN} className={buttonClass('outline')}>
          I have an account
        </Link>
      </div>
    </>
  );
}
