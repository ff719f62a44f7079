import { Link } from 'wouter';
import { pathOf, titleOf } from '../files';
import { HangarPage } from '../hangar-page';
import { useHangar } from '../store';

export default function Shelf() {
  const items = useHangar((hangar) => hangar.items);
  return (
    <HangarPage title="Hangar">
      {items.map((item) => (
        <Link key={item.id} className="card" href={pathOf(item)}>
          {titleOf(item.file)}
        </Link>
      ))}
    </HangarPage>
  );
}
