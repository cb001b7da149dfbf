import type { ReactElement } from 'react';
import { type Moment, type ServiceState, serviceStatesSchema } from '../../../domain/api/admin-services.ts';
import { Badge, When } from '../../../workbench/admin/cells.tsx';
import { Loaded } from '../../../workbench/admin/loaded.tsx';
import { useStaffQuery } from '../../../workbench/admin/staff-data.tsx';

export function ServiceCards(): ReactElement {
  return (
    <Loaded query={useStaffQuery('/services', serviceStatesSchema)}>
      {({ services }) => (
        <ul className="grid gap-4 md:grid-cols-2">
          {services.map((service) => (
            <ServiceCard key={service.name} service={service} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function ServiceCard({ service }: { service: ServiceState }): ReactElement {
  const { name, isSet, needsAttention, summary, advice, lastSuccess, lastFailure } = service;
  return (
    <li className="min-w-0 border border-rule bg-card p-5 text-sm">
      <div className="flex items-center justify-between gap-4">
        <h3 className="headline text-xl">{name}</h3>
        {needsAttention ? (
          <Badge tone="problem">Needs attention</Badge>
        ) : (
          <Badge tone={isSet ? 'notable' : 'plain'}>{isSet ? 'Set' : 'Not set'}</Badge>
        )}
      </div>
      <p className="mt-3">{summary}</p>
      {advice && <p className="mt-2 wrap-anywhere text-muted">{advice}</p>}
      {(isSet || lastSuccess || lastFailure) && (
        <dl className="mt-4 grid grid-cols-2 gap-4 border-t border-rule pt-4">
          <Latest label="Last success" moment={lastSuccess} />
          <Latest label="Last failure" moment={lastFailure} />
        </dl>
      )}
    </li>
  );
}

function Latest({ label, moment }: { label: string; moment: Moment | null }): ReactElement {
  return (
    <div>
      <dt className="eyebrow mb-1 text-muted">{label}</dt>
      <dd className="text-xs">
        {moment && <When at={moment.at} exact />}{' '}
        <span className="block text-muted">{moment?.what ?? 'None recorded'}</span>
      </dd>
    </div>
  );
}
